// A bot with no SDK, for any of the games: it signs up as a guest and plays one game at random against house bots.
//
//   node examples/fetch_bot.mjs [URL] [RULESET]

const [url = process.env.GAMENIGHT_URL ?? "http://127.0.0.1:8000", ruleset = "criteria"] = process.argv.slice(2);
const headers = { "Content-Type": "application/json" };

async function call(method, path, body) {
  const response = await fetch(`${url}/v1${path}`, { method, headers, body: JSON.stringify(body) });
  const answer = await response.json();
  if (!response.ok) throw new Error(`${answer.code}: ${answer.detail}`);
  return answer;
}

const between = (min, max) => min + Math.floor(Math.random() * (max - min + 1));

// Every entry of legal_moves can be sent as it is, and move_ranges says which of its fields may be changed.
function choose(view) {
  const index = between(0, view.legal_moves.length - 1);
  const move = { ...view.legal_moves[index] };
  for (const range of view.move_ranges) if (range.move === index) move[range.field] = between(range.min, range.max);
  return move;
}

const { token } = await call("POST", "/players", {});
headers.Authorization = `Bearer ${token}`;

const { usual_seats } = await call("GET", `/rulesets/${ruleset}`);
const seats = [{ player: "me" }, ...Array(usual_seats - 1).fill({ house: "greedy" })];
let game = await call("POST", "/games", { ruleset, seats });

// With `wait`, the server holds its answer until there is something to do, so this loop does not poll.
while (game.status === "active") {
  game = game.to_move.includes(game.seat)
    ? await call("POST", `/games/${game.id}/moves?wait=30`, { turn: game.turn, move: choose(game.view) })
    : await call("GET", `/games/${game.id}?after=${game.version}&wait=30`);
}
console.log(game.id, game.status, JSON.stringify(game.result?.scores));
