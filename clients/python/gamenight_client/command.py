"""Running a bot's file against a server, from the command line."""

import math
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from gamenight_client.accounts import fold_name, sign_in
from gamenight_client.arguments import parser
from gamenight_client.bots import BadBot, Bot, fault_report, load_bot
from gamenight_client.client import Client
from gamenight_client.context import Context
from gamenight_client.errors import GamenightError, json_of
from gamenight_client.games_in_hand import wait_and_timeout
from gamenight_client.generated.api.rulesets import get_ruleset
from gamenight_client.generated.models import Game, Tournament
from gamenight_client.ladder_run import play_on_ladder
from gamenight_client.runner import Runner, log

INTERRUPTED = 130
ADVICE = {
    "unreachable": " Is `gamenight serve` running there? --url names another server.",
    "name_taken": " If it is yours, pass its --token; otherwise choose a name with --as.",
    "signup_code_needed": " Pass it as --signup-code.",
}


def explain(error: GamenightError) -> str:
    return f"{error.detail.rstrip('.')}.{ADVICE.get(error.code, '')}"


def link_to(client: Client, game_id: str) -> str:
    return f"{client.url}/#/games/{game_id}"


def command_to_join(client: Client, ruleset: str, game_id: str, invite_code: object = None) -> str:
    code = f" --invite-code={invite_code}" if invite_code else ""
    return f"gamenight play {ruleset} --url {client.url} --join {game_id}{code}"


def seat_for(who: str, house_bots: Sequence[str]) -> dict[str, Any]:
    """A seat of a new game, from a house bot's name, a player's, `open` or `invite`."""
    if who.endswith(".py") and Path(who).is_file():
        raise BadBot(
            f"{who} is a file, and a server seats only players and house bots. Run it with `gamenight bot run` and "
            "name its player, or meet it offline with `gamenight arena` or `gamenight play`."
        )
    return {who: True} if who in ("open", "invite") else {"house" if who in house_bots else "player": who}


class BotRun:
    """One run of one bot: the games that it starts, the invitations that it gets, and how they came out."""

    def __init__(self, client: Client, bot: Bot, arguments: Namespace) -> None:
        self._client, self._bot, self._arguments = client, bot, arguments
        self._ladder = arguments.ladder and client.ladders.get(arguments.ladder.rpartition("/ladders/")[2])
        self._ruleset = self._ladder.ruleset if self._ladder else arguments.ruleset or bot.ruleset
        self._to_start = arguments.games or (1 if arguments.against else 0)
        if self._to_start and self._ladder:
            raise BadBot("A ladder chooses its own games, so leave out --against and --games.")
        if self._to_start and not self._ruleset:
            raise BadBot(f"To start games, set RULESET in {arguments.file} or pass --ruleset.")
        if bot.ruleset and self._ruleset != bot.ruleset:
            raise BadBot(f"{arguments.file} plays {bot.ruleset}, not {self._ruleset}.")
        self._rules: Any = self._ruleset and json_of(client.fetch(get_ruleset, self._ruleset))
        self._name = ""
        self._started: set[str] = set()
        self.record = Counter[str]()
        self.runner = Runner(
            client,
            bot.choose,
            ruleset=self._ruleset,
            on_end=self._end,
            accept=None if self._to_start or self._ladder else self._accept,
            accept_tournament=None if self._to_start or self._ladder else self._accept_tournament,
            max_games=arguments.at_once,
            max_rated_games=arguments.rated_at_once,
            threads=arguments.threads,
            label=arguments.label,
        )

    def run(self) -> None:
        arguments = self._arguments
        self._name = sign_in(self._client, arguments.name, arguments.file.stem, signup_code=arguments.signup_code)
        _say(f"Playing {self._ruleset or 'every game'} as {self._name} on {self._client.url}.")
        self._client.patience = math.inf  # from here on, a server that is away is waited for
        if self._ladder:
            play_on_ladder(self._client, self._ladder.id, self.runner, arguments.file, arguments.at_once, _say)
            return
        if not self._to_start:
            _say("Waiting for invitations and turns. Ctrl-C stops it.")
            self.runner.run()
            return
        if arguments.move_seconds:  # games are started between turns, while other games' clocks run
            _, self._client.timeout = wait_and_timeout(arguments.move_seconds)
        for _ in range(min(self._to_start, arguments.at_once)):
            self._start_game()
        self.runner.run(self._started.copy())

    def _start_game(self) -> None:
        arguments, rules = self._arguments, self._rules
        rivals = arguments.against or ["greedy" if "greedy" in rules["house_bots"] else "search"]
        # Two sides meet at a game's usual table, so half of it is one side.
        team = arguments.team_size or max(1, min(rules["usual_seats"], arguments.seats or rules["usual_seats"]) // 2)
        count = arguments.seats or max(rules["usual_seats"], team * (1 + len(rivals)))
        sides = ["me", *rivals, *rivals[-1:] * min(count, rules["max_seats"])][: -(-count // team)]
        turned = len(self._started) % len(sides)
        seats = [seat_for(who, rules["house_bots"]) for who in sides[-turned:] + sides[:-turned] for _ in range(team)]
        clock = None if arguments.move_seconds is None else {"move_seconds": arguments.move_seconds}
        meets_anyone = set(rivals) - set(rules["house_bots"]) == {"open"}
        game = self._client.create_game(
            rules["id"],
            seats[:count],
            options=arguments.options,
            clock=clock,
            rated=arguments.rated,
            take_open_seat=meets_anyone,
        )
        if game.status == "waiting":
            _say(f"Waiting for {', '.join(rivals)} to sit down at {link_to(self._client, game.id)}")
            for number, seat in enumerate(game.seats):
                if seat.invite_code:
                    _say(f"    seat {number}: {command_to_join(self._client, rules['id'], game.id, seat.invite_code)}")
        self._started.add(game.id)
        self.runner.expect(game)

    def _accept(self, game: Game) -> bool:
        if reason := reason_to_decline(game, self._name, self._arguments):
            _say(f"Declining {link_to(self._client, game.id)}: {reason}.")
            return False
        _say(f"Accepting {link_to(self._client, game.id)}")
        return True

    def _accept_tournament(self, tournament: Tournament) -> bool | None:
        """One that the flags rule out is left for the bot's author to answer."""
        link = f"{self._client.url}/#/tournaments/{tournament.id}"
        if reason := reason_to_pass_over(tournament, self._arguments):
            _say(f"Leaving the invitation to {link} unanswered: {reason}.")
            return None
        _say(f"Accepting the invitation to the tournament {link}")
        return True

    def _end(self, context: Context) -> None:
        game = context.data
        try:
            if self._bot.on_end:
                self._bot.on_end(context)
        except Exception as error:
            self.runner.faults += 1
            log.error("%s", fault_report(f"`on_end` failed after game {context.game_id}.", error, game["view"]))
        if context.seat != game["my_seats"][0]:
            return
        how, result = _how_it_went(game), game["result"]
        self.record[how] += 1
        scores = zip(game["seats"], result["scores"] if result else (), strict=False)
        table = ", ".join(f"{seat['name']} {score}" for seat, score in scores)
        notes = f" (by {result['reason']})" if result and result["reason"] != "completed" else ""
        if rating := game.get("rating"):
            notes += " (rated)" if rating["counts"] else " (not counted)"
        _say(f"{how:6} {table}{notes}  {link_to(self._client, context.game_id)}")
        if context.game_id in self._started and len(self._started) < self._to_start:
            self._start_game()


def reason_to_decline(game: Game, own_name: str, arguments: Namespace) -> str | None:
    if game.clock and game.clock.move_seconds < arguments.min_move_seconds:
        return f"its clock is under --min-move-seconds {arguments.min_move_seconds:g}"
    if arguments.accept not in ("all", "rated" if game.rated else "unrated"):
        return f"--accept takes only {arguments.accept} games"
    allowed = {fold_name(name) for name in arguments.accept_from or ()}
    blocked = {fold_name(name) for name in arguments.decline_from or ()}
    for seat in game.seats:
        if seat.name == own_name:
            continue
        if seat.name is None:
            if allowed or blocked:
                return "anybody could take its free seat"
        elif fold_name(seat.name) in blocked:
            return f"{seat.name} is in --decline-from"
        elif allowed and fold_name(seat.name) not in allowed:
            return f"{seat.name} is not in --accept-from"
    return None


def reason_to_pass_over(tournament: Tournament, arguments: Namespace) -> str | None:
    """As `reason_to_decline`. The rivals are not known yet, so the lists of names apply to the organiser."""
    organiser = fold_name(tournament.organiser)
    if tournament.clock.move_seconds < arguments.min_move_seconds:
        return f"its clock is under --min-move-seconds {arguments.min_move_seconds:g}"
    if arguments.accept not in ("all", "rated" if tournament.rated else "unrated"):
        return f"--accept takes only {arguments.accept} games"
    if organiser in map(fold_name, arguments.decline_from or ()):
        return f"its organiser, {tournament.organiser}, is in --decline-from"
    if arguments.accept_from and organiser not in map(fold_name, arguments.accept_from):
        return f"its organiser, {tournament.organiser}, is not in --accept-from"
    return None


def _how_it_went(game: dict[str, Any]) -> str:
    if not (result := game["result"]):
        return str(game["status"])
    if len(game["sides"]) > 1 and len(result["winners"]) == len(game["seats"]) and len(set(result["ranks"])) == 1:
        return "drawn"
    return "won" if set(game["my_seats"]) & set(result["winners"]) else "lost"


def _say(line: str) -> None:
    print(line, flush=True)


def main(argv: Sequence[str], prog: str, load: Callable[[Path, Client], Bot] = lambda path, _: load_bot(path)) -> int:
    """The exit status is 1 if the bot could not run, or failed in any turn. `load` makes the bot from its path."""
    arguments, status = parser(prog).parse_args(argv), 0
    try:
        with Client(arguments.url, arguments.token, patience=5) as client:
            bot_run = BotRun(client, load(arguments.file, client), arguments)
            try:
                bot_run.run()
            except KeyboardInterrupt:
                _say("\nStopped. Run it again to carry on with any unfinished games.")
                status = INTERRUPTED
    except (BadBot, OSError) as error:
        print(f"gamenight: {error}", file=sys.stderr)
        return 1
    except GamenightError as error:
        print(f"gamenight: {explain(error)}", file=sys.stderr)
        return 1
    record, faults = {"won": 0, "drawn": 0, "lost": 0, **bot_run.record}, bot_run.runner.faults
    failures = f"; the bot failed {'once' if faults == 1 else f'{faults} times'}" if faults else ""
    _say(", ".join(f"{count} {how}" for how, count in record.items()) + failures)
    return status or int(faults > 0)
