// A bot for the game @RULESET@. Its rules and the fields of its view are at /v1/rulesets/@RULESET@ on a server.
// Each line of input is one turn, and wants one line back: the move. Write anything else with console.error.

const RULESET = "@RULESET@";

// How good a move is. Start here: console.error(view) shows all that your seat knows.
function score(move, view) {
  return 0;
}

// A turn also has `events`, `seconds_left`, and the `game` and `seat` that it belongs to.
function choose(turn) {
  const { view } = turn;
  return view.legal_moves.reduce((best, move) => (score(move, view) > score(best, view) ? move : best));
}

// This form of import works whether or not Node takes the file for a module.
import("node:readline").then(({ createInterface }) => {
  createInterface({ input: process.stdin }).on("line", (line) => {
    console.log(JSON.stringify(choose(JSON.parse(line))));
  });
});
