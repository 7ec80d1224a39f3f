"""The referee: seats, turns, sealed moves, clocks, forfeits and the log, the same for every ruleset."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from gamenight.kit.box import Bot, WithEvents
from gamenight.kit.chance import Chance
from gamenight.kit.ruleset import AnyRuleset
from gamenight.kit.schema import Event, Move, Options, Sides
from gamenight.kit.scoring import devil_points, rank_sides, ranked_first
from gamenight.kit.tuples import put
from service.domain.errors import Conflict, Invalid
from service.domain.events import (
    Audience,
    GameCreated,
    GameEnded,
    GameStarted,
    MessageSent,
    MovePlayed,
    MoveSealed,
    SeatDeclined,
    SeatForfeited,
    SeatTaken,
)
from service.domain.game import AnyGame, Game, Now, PlayedBy, Reason, Result, Seat, Status, Submission
from service.domain.games import house_bot_for
from service.domain.projection import Viewer, show_events
from service.domain.verdicts import Verdict

TIMEOUTS_TO_FORFEIT = 3
FAULTS_TO_FORFEIT = 3


class Referee:
    """Acts on one game at one moment. `game` is the game so far and `events` is what this referee has added.

    A method that refuses does so before it changes anything.
    """

    def __init__(self, game: AnyGame, now: Now, arrived: int | None = None) -> None:
        """`arrived` is when the request in hand reached the server, in `Now.uptime`. Clocks are judged by that."""
        self.game = game
        self.now = now
        self._arrived = now.uptime if arrived is None else arrived
        self.events: list[Event] = []
        self.earlier_events: Sequence[Event] = ()
        """The log before `events`. Whoever loaded the game fills it in if `needs_earlier_events`."""
        self._rules = game.rules
        self._date = now.date

    @classmethod
    def open(
        cls, id: str, rules: AnyRuleset, seats: Sequence[Seat], options: Options, seed: bytes, now: Now, **terms: Any
    ) -> "Referee":
        """Deal a new game, and start it if every seat is filled. `terms` are further fields of `Game`."""
        rules.check_setup(len(seats), options)
        bank = round(clock.bank_seconds * 1000) if (clock := terms.get("clock")) else 0
        game: AnyGame = Game(
            id=id,
            ruleset=rules.id,
            rules_version=rules.version,
            options=options,
            seats=tuple(replace(seat, bank=bank) for seat in seats),
            seed=seed,
            state=rules.setup(len(seats), options, Chance(seed)),
            created_at=now.date,
            **terms,
        )
        referee = cls(game, now)
        referee._log(GameCreated())
        referee._start_if_full()
        return referee

    def advance_to(self, now: Now) -> None:
        """Go on acting at a later moment."""
        self.now, self._arrived, self._date = now, now.uptime, now.date

    # Before the game

    def take_seat(self, seat: int, player: str, name: str) -> None:
        self._require_waiting()
        self.game.require_rules()
        self.change_seat(seat, status="seated", player=player, name=name)
        self._log(SeatTaken(seat, name))
        self._start_if_full()

    def decline(self, seat: int) -> None:
        self._require_waiting()
        self._log(SeatDeclined(seat, self.game.seats[seat].name or ""))
        self.end("aborted")

    def _start_if_full(self) -> None:
        if all(seat.status == "seated" for seat in self.game.seats):
            self._log(GameStarted())
            self.game = replace(self.game, status="active", verdict="counts" if self.game.counts else self.game.verdict)
            self._begin_turn(self.game.state)

    # Turns

    def play(self, seat: int, turn: int, move: Move, fallback: str | None = None) -> None:
        """`fallback` says why a remote bot's runner is sending this move in place of the bot's own."""
        game = self.game
        self._require_not_over()
        if turn != game.turn or seat not in game.to_move:
            raise Conflict("not_your_turn", _whose_turn(game, seat, turn))
        if self.is_late(seat):
            raise Conflict("turn_timed_out", f"Time ran out on turn {turn}.")
        self._rules.check(game.state, seat, move)
        self._submit(seat, move, "seat", fallback or UNSET)
        self._play_for_the_forfeited()

    def play_after_fault(self, seat: int, kind: str) -> None:
        """Play the default move for a hosted bot that failed, or forfeit it.

        Older clients know no way to fail but a timeout, so it is recorded as one. `fallback` gives the real cause.
        """
        self.change_seat(seat, faults=self.game.seats[seat].faults + 1)
        if self.game.seats[seat].faults >= (1 if self.game.trial else FAULTS_TO_FORFEIT):
            self._forfeit([seat], "timeout")
        if not self.game.over:
            self._submit(seat, self._rules.default_move(self.game.state, seat), "timeout", kind)
        self._play_for_the_forfeited()

    def play_house_turn(self) -> bool:
        """Let one house seat that is to move do so. False if there is none."""
        if not (due := self._next_house_bot()):
            return False
        game, (bot, seat) = self.game, due
        self.play(seat, game.turn, self.ask(bot, seat, Chance(game.seed, f"house {seat}", game.turn)))
        return True

    def ask(self, bot: Bot, seat: int, rng: Chance) -> Move:
        """The move that a house bot chooses for this seat, from only what the seat may see."""
        game = self.game
        view = self._rules.view(game.state, seat)
        if isinstance(bot, WithEvents):
            return bot(view, rng, show_events(game, [*self.earlier_events, *self.events], Viewer(seat)))
        return bot(view, rng)

    @property
    def needs_earlier_events(self) -> bool:
        """Whether the next house bot to move reads events, and this referee lacks the start of the log."""
        if len(self.earlier_events) + len(self.events) == self.game.version or not (due := self._next_house_bot()):
            return False
        return isinstance(due[0], WithEvents)

    def _next_house_bot(self) -> tuple[Bot, int] | None:
        for seat in self.game.to_move:
            if house := self.game.seats[seat].house:
                return house_bot_for(self._rules, house), seat
        return None

    def _submit(self, seat: int, move: Move, by: PlayedBy, fallback: str | UnsetType = UNSET) -> None:
        game = self.game
        self._stop_clock(seat, by)
        sealed = {**game.sealed, seat: Submission(move, by, fallback)}
        waiting = tuple(other for other in game.to_move if other != seat)
        if waiting or game.sealed:
            self._log(MoveSealed(seat, move, by))
        if waiting:
            self.game = replace(self.game, sealed=sealed, to_move=waiting)
            return
        moves = {mover: sealed[mover].move for mover in sorted(sealed)}
        state, events = self._rules.apply(game.state, moves, Chance(game.seed, "rules", game.turn))
        played = [MovePlayed(mover, move, sealed[mover].by, sealed[mover].fallback) for mover, move in moves.items()]
        self._log(*played, *events)
        self._begin_turn(state)

    def _begin_turn(self, state: object) -> None:
        to_move = self._rules.to_move(state)
        self.game = replace(
            self.game, state=state, turn=self.game.turn + 1, to_move=to_move, sealed={}, turn_began=self.now.uptime
        )
        if not to_move:
            self.end("finished", self._result("completed"))

    # Clocks and forfeits

    def _stop_clock(self, seat: int, by: PlayedBy) -> None:
        held, deadline = self.game.seats[seat], self.game.deadline(seat)
        bank = held.bank if deadline is None else max(0, min(held.bank, deadline - self._arrived))
        timeouts = held.timeouts + 1 if by == "timeout" else 0
        has_moved = held.has_moved or by == "seat"
        self.change_seat(
            seat, bank=bank, timeouts=timeouts, has_moved=has_moved, version_before_last_move=self.game.version
        )

    def is_late(self, seat: int) -> bool:
        """Whether the seat's time has run out, whether or not time has been called."""
        deadline = self.game.deadline(seat)
        return deadline is not None and deadline <= self._arrived

    def call_time(self) -> None:
        """Play the default move for each seat whose time has run out, or forfeit it."""
        game = self.game
        if game.clock is None:
            return
        game.require_rules()
        late = [seat for seat in game.to_move if self.is_late(seat)]
        allowed = 1 if game.clock.on_timeout == "forfeit" else TIMEOUTS_TO_FORFEIT
        if losers := [seat for seat in late if game.seats[seat].timeouts + 1 >= allowed]:
            self._forfeit(losers, "timeout")
        for seat in late:
            if not self.game.over:
                self._submit(seat, self._rules.default_move(game.state, seat), "timeout")
        self._play_for_the_forfeited()

    def resign(self, seat: int) -> None:
        if self.game.seats[seat].out:
            return
        self._require_not_over()
        if self.game.status == "waiting":
            raise Conflict("game_not_started", "The game has not begun, so abort it instead of resigning.")
        self.game.require_rules()
        self._forfeit([seat], "resignation")
        self._play_for_the_forfeited()

    def expire(self) -> None:
        """Deal with an idle game. Where it counts, the seats that stopped lose, or a loser could wait."""
        if not ((self.game.rated or self.game.ladder) and self.game.status == "active"):
            return self.end("expired")
        if self.game.hosted_to_move is not None:  # the server has stopped, and not the bot
            return self.end("expired")
        self._forfeit(self.game.to_move, "timeout")
        return self._play_for_the_forfeited()

    def _forfeit(self, seats: Iterable[int], reason: Literal["resignation", "timeout"]) -> None:
        self._put_out(seats, reason)
        if len(self._rules.sides(self.game.state)) - len(self._forfeited_sides()) < 2:
            if reason == "timeout" and (self.game.rated or self.game.tournament or self.game.ladder):
                self._put_out(self._no_shows(), reason)  # otherwise the one whose clock ran out last would win
            self.end("finished", self._result(reason))

    def _put_out(self, seats: Iterable[int], reason: Literal["resignation", "timeout"]) -> None:
        for seat in seats:
            self.change_seat(seat, status="resigned" if reason == "resignation" else "forfeited")
            self._log(SeatForfeited(seat, reason))

    def _no_shows(self) -> list[int]:
        """The seats that have run out of time, on sides that are still in and have never made a move."""
        seats = self.game.seats
        sides = self._rules.sides(self.game.state)
        absent = [side for side in sides if not any(seats[seat].has_moved or seats[seat].out for seat in side)]
        return [seat for side in absent for seat in side if seats[seat].timeouts]

    def _forfeited_sides(self) -> Sides:
        out = {number for number, seat in enumerate(self.game.seats) if seat.out}
        return tuple(side for side in self._rules.sides(self.game.state) if out.intersection(side)) if out else ()

    def _play_for_the_forfeited(self) -> None:
        absent = {seat for side in self._forfeited_sides() for seat in side}
        while due := absent.intersection(self.game.to_move):
            self._submit(min(due), self._rules.default_move(self.game.state, min(due)), "forfeit")

    # The end

    def end(self, status: Status, result: Result | None = None) -> None:
        self._require_not_over()
        self.game = replace(self.game, status=status, result=result, to_move=(), ended_at=self._date)
        self._log(GameEnded(status, result))
        if result and self.game.counts:
            self._unrate_if_unplayed()

    def _unrate_if_unplayed(self) -> None:
        """Resigning at once is a loss, and so is sitting out a game that one asked for. A no-show is not."""
        game = self.game
        untouched = not game.anybody_moved and not any(seat.status == "resigned" for seat in game.seats)
        all_out = len(self._forfeited_sides()) == len(self._rules.sides(game.state))
        if untouched and (game.tournament or all_out):
            self.unrate("nobody_moved")
        elif all_out:
            self.unrate("all_forfeited")

    def unrate(self, reason: Verdict) -> None:
        """Note that a rated game does not count. If it has a reason already, that one stays."""
        if self.game.counts:
            self.game = replace(self.game, verdict=reason)

    def _result(self, reason: Reason) -> Result:
        return result_of(self._rules, self.game.state, self._forfeited_sides(), reason)

    def lift_embargo(self) -> None:
        """Show the game to everyone, now that no other table is playing its deal."""
        self.game = replace(self.game, embargoed=False)

    def rename(self, player: str, name: str) -> None:
        """Give the player's seats their new name. The log keeps the old one, and is shown with the seats' names."""
        for number, seat in enumerate(self.game.seats):
            if seat.player == player and seat.name != name:
                self.change_seat(number, name=name)

    # Talk and the log

    def say(self, seat: int, to: Audience, text: str) -> None:
        self._require_not_over()
        if isinstance(to, int) and not 0 <= to < len(self.game.seats):
            raise Invalid("to", f"This game has seats 0 to {len(self.game.seats) - 1}.")
        if to == "side" and self.game.status == "waiting":
            raise Conflict("game_not_started", "There are no sides until the game begins. Write to `all` or a seat.")
        speaker = self.game.seats[seat]
        self.change_seat(seat, messages=speaker.messages + 1, talk_bytes=speaker.talk_bytes + len(text.encode()))
        self._log(MessageSent(seat, to, text))

    def _log(self, *events: Event) -> None:
        version, turn = self.game.version, self.game.turn
        self.events += [replace(event, id=id, turn=turn, at=self._date) for id, event in enumerate(events, version + 1)]
        self.game = replace(self.game, version=version + len(events), last_active=self.now.uptime)

    def change_seat(self, number: int, **changes: Any) -> None:
        seats = self.game.seats
        self.game = replace(self.game, seats=put(seats, number, replace(seats[number], **changes)))

    def _require_waiting(self) -> None:
        self._require_not_over()
        if self.game.status != "waiting":
            raise Conflict("game_started", "The game has begun, and its seats are settled.")

    def _require_not_over(self) -> None:
        if self.game.over:
            raise Conflict("game_over", f"The game is over: it is {self.game.status}.")


def result_of(rules: AnyRuleset, state: object, forfeited: Sides, reason: Reason) -> Result:
    """The ruleset's outcome, or the state of play if the game was cut short, with the forfeited sides last."""
    if reason == "completed":
        outcome = rules.outcome(state)
        ranks, scores, winners = outcome.ranks, outcome.scores, outcome.winners
    else:
        scores = rules.score(state).totals
        ranks, winners = (1,) * len(scores), ()
    if forfeited:
        sides, absent = rules.sides(state), {seat for side in forfeited for seat in side}
        ranks = rank_sides(sides, [(0, 0) if side in forfeited else (1, -ranks[side[0]]) for side in sides])
        # Keep the winners that the rules name (such as a buddy or a secret team), unless one of them forfeited.
        claims = winners if winners and absent.isdisjoint(winners) else ranked_first(ranks)
        winners = tuple(seat for seat in claims if seat not in absent)
    return Result(ranks, scores, devil_points(ranks), winners, reason)


def is_repeat(log: Iterable[Event], seat: int, turn: int, move: Move) -> bool:
    """Whether the log already holds this very move. Refuses if the seat's turn was spent in another way."""
    for event in log:
        if isinstance(event, MoveSealed | MovePlayed) and (event.turn, event.seat) == (turn, seat):
            if event.by == "timeout":
                raise Conflict("turn_timed_out", f"Time ran out on turn {turn}, and the default move was played.")
            if event.by == "forfeit":
                raise Conflict("turn_already_played", f"Your side has forfeited, so turn {turn} was played for it.")
            if event.move != move:
                raise Conflict("turn_already_played", f"Seat {seat} has already played another move in turn {turn}.")
            return True
    return False


def _whose_turn(game: AnyGame, seat: int, turn: int) -> str:
    if game.status == "waiting":
        return "The game has not begun: it is waiting for players."
    return f"Seat {seat} has no move in turn {turn}. It is turn {game.turn}, and `to_move` is {list(game.to_move)}."
