"""The rules of Competitive Figure Skating. The routine, the toss and the marks each have a module of their own."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import ClassVar

from msgspec.structs import replace

from gamenight.games.figure_skating import marks, rink, routine, stacks, toss
from gamenight.games.figure_skating.schema import (
    Nationality,
    Phase,
    SkatingCardsRevealed,
    SkatingEndRoutine,
    SkatingEvent,
    SkatingKeepDie,
    SkatingMarked,
    SkatingMove,
    SkatingNation,
    SkatingOptions,
    SkatingOrderFixed,
    SkatingReveal,
    SkatingRoutineEnded,
    SkatingSetAside,
    SkatingStack,
    SkatingStandBlock,
    SkatingTeamsShown,
    SkatingToss,
    SkatingView,
)
from gamenight.games.figure_skating.state import NATIONALITIES, ROUNDS, SkatingState
from gamenight.kit import (
    Chance,
    Event,
    IllegalMove,
    Invalid,
    Limits,
    MoveRange,
    Outcome,
    Ruleset,
    ScoreLine,
    ScoreSheet,
    Sides,
    check_limits,
    each_alone,
    ranges_of,
    rank_sides,
    ranked_first,
    score_sheet,
    without,
)

HANDS = {3: (2, 2, 3), 4: (3, 3, 3), 5: (4, 4, 3)}
"""For each size of table: the Russian, American and Other cards in a hand."""

END_ROUTINE = SkatingEndRoutine()
KEEP_DIE = SkatingKeepDie()

_MOVES_OF: dict[Phase, tuple[tuple[type, ...], str]] = {
    "set_aside": ((SkatingSetAside,), "Everyone first chooses a team: send `set_aside`."),
    "reveal": ((SkatingReveal,), "Everyone is playing a card for the next performance: send `reveal`."),
    "routine": (
        (SkatingStandBlock, SkatingStack, SkatingEndRoutine),
        "You are performing: send `stand_block`, `stack` or `end_routine`.",
    ),
    "toss": ((SkatingToss, SkatingKeepDie), "The routine is over: send `toss` or `keep_die`."),
}


class FigureSkating(Ruleset[SkatingOptions, SkatingState, SkatingMove, SkatingView]):
    id = "figure-skating"
    title = "Competitive Figure Skating"
    summary = "Stack dice against the clock, then take your turn as a biased judge with a die to toss."
    credit = "By Scurra, for the Board Game Designers Forum's Game Design Showdown of January 2006."
    min_seats = 3
    max_seats = 5
    usual_seats = 3
    contest_options: ClassVar[Mapping[str, object]] = {"drawn_blocks": True}
    event_type = SkatingEvent

    def check_setup(self, seats: int, options: SkatingOptions) -> None:
        super().check_setup(seats, options)
        if options.youngest_first is not None and sorted(options.youngest_first) != list(range(seats)):
            raise Invalid("options.youngest_first", f"List each of the seats 0 to {seats - 1} once.")

    def max_turns(self, seats: int, options: SkatingOptions) -> int:
        # A performance has a turn for the cards, each block, each die, the routine's end and each judge's toss.
        performance = 1 + len(rink.SHAPES) + len(rink.DICE) + 1 + (seats - 1)
        return options.teams + ROUNDS * seats * performance

    def setup(self, seats: int, options: SkatingOptions, chance: Chance) -> SkatingState:
        hand = tuple(card for card, count in zip(NATIONALITIES, HANDS[seats], strict=True) for _ in range(count))
        state = SkatingState(options, "set_aside" if options.teams else "reveal", (hand,) * seats, tuple(range(seats)))
        return replace(state, blocks=stacks.bare_blocks(rink.draw_shapes(chance))) if options.drawn_blocks else state

    def to_move(self, state: SkatingState) -> tuple[int, ...]:
        if state.phase == "routine":
            return (state.performer,)
        return tuple(range(state.seats)) if state.phase in ("set_aside", "reveal") else state.to_toss[:1]

    def legal_moves(self, state: SkatingState, seat: int) -> list[SkatingMove]:
        if state.phase == "routine":
            return [*routine.stacks_on_offer(state), *routine.stands_on_offer(state), END_ROUTINE]
        if state.phase == "toss":
            return [*toss.tosses_on_offer(state.blocks), KEEP_DIE]
        play = SkatingSetAside if state.phase == "set_aside" else SkatingReveal
        return [play(card) for card in dict.fromkeys(state.hand(seat))]

    def move_ranges(self, state: SkatingState, seat: int) -> list[MoveRange]:
        return ranges_of(self.legal_moves(state, seat), partial(_limits, state))

    def check(self, state: SkatingState, seat: int, move: SkatingMove) -> None:
        kinds, advice = _MOVES_OF[state.phase]
        if type(move) not in kinds:
            raise IllegalMove(advice)
        if isinstance(move, SkatingReveal) and move.card not in state.hand(seat):
            aside = ", apart from the one that you set aside" if move.card in state.unplayed[seat] else ""
            raise IllegalMove(f"You have no {move.card.title()} card left{aside}.")
        if isinstance(move, SkatingStandBlock):
            routine.check_stand(state, move)
        if isinstance(move, SkatingStack):
            routine.check_stack(state, move)
        check_limits(move, _limits(state, move))

    def default_move(self, state: SkatingState, seat: int) -> SkatingMove:
        if state.phase in ("routine", "toss"):
            return END_ROUTINE if state.phase == "routine" else KEEP_DIE
        return self.legal_moves(state, seat)[0]

    def apply(
        self, state: SkatingState, moves: Mapping[int, SkatingMove], chance: Chance
    ) -> tuple[SkatingState, Sequence[Event]]:
        events: list[Event] = []
        cards = tuple(move.card for move in moves.values() if isinstance(move, SkatingSetAside | SkatingReveal))
        if state.phase == "set_aside":
            return replace(state, phase="reveal", teams=cards), events
        if state.phase == "reveal":
            return _reveal(state, cards, events), events
        (move,) = moves.values()
        if state.phase == "toss":
            if isinstance(move, SkatingToss):
                state = toss.toss(state, move, chance, events)
            return _offer_toss(state, state.to_toss[1:], events), events
        if isinstance(move, SkatingStandBlock):
            state = routine.stand(state, move, events)
        elif isinstance(move, SkatingStack):
            state = routine.stack(state, move, chance, events)
        if isinstance(move, SkatingEndRoutine) or not routine.can_go_on(state):
            state = _end_routine(state, events)
        return state, events

    def view(self, state: SkatingState, seat: int | None) -> SkatingView:
        legal_moves = self.legal_moves(state, seat) if seat is not None and seat in self.to_move(state) else []
        shown = [team if state.phase == "over" or owner == seat else None for owner, team in enumerate(state.teams)]
        nations = state.nation_totals() if state.options.teams else {}
        return SkatingView(
            seat=seat,
            options=state.options,
            legal_moves=legal_moves,
            move_ranges=ranges_of(legal_moves, partial(_limits, state)),
            phase=state.phase,
            round=state.round,
            order=state.order,
            performer=state.performer,
            hand=() if seat is None else state.hand(seat),
            unplayed=state.unplayed,
            teams=tuple(shown) or (None,) * state.seats,
            cards=state.cards,
            time_left=state.time_left,
            loose_dice=state.loose_dice,
            blocks=state.blocks,
            worth=marks.routine_worth(state.blocks),
            to_toss=state.to_toss,
            removed_dice=state.removed_dice,
            missed=state.missed,
            performances=state.performances,
            totals=state.totals(),
            nations=tuple(SkatingNation(*nation) for nation in nations.items()),
        )

    def view_move(self, move: SkatingMove, seat: int, viewer: int | None) -> SkatingMove | None:
        return None if isinstance(move, SkatingSetAside) and viewer != seat else move

    def sides(self, state: SkatingState) -> Sides:
        """Each seat alone. Sides are public, so the secret teams cannot be sides."""
        return each_alone(state.seats)

    def imagine(self, view: SkatingView, rng: Chance) -> SkatingState:
        chosen = view.options.teams and view.phase != "set_aside"
        teams = [team or rng.choice(view.unplayed[seat]) for seat, team in enumerate(view.teams)] if chosen else []
        return SkatingState(
            view.options,
            view.phase,
            view.unplayed,
            view.order,
            tuple(teams),
            view.performances,
            view.cards,
            view.time_left,
            view.loose_dice,
            view.blocks,
            view.to_toss,
            view.removed_dice,
            view.missed,
        )

    def score(self, state: SkatingState) -> ScoreSheet:
        lines = [line for performance in state.performances for line in marks.lines_of(performance)]
        lines += marks.miss_lines(state.round, state.performer, state.missed)
        if state.options.teams:
            teams = state.teams if state.phase == "over" else ()
            for nation, total in state.nation_totals().items():
                backers = tuple(seat for seat, team in enumerate(teams) if team == nation)
                lines.append(ScoreLine("Nations", nation.title(), backers, total, counts=False))
        return score_sheet(state.seats, lines, "tenths")

    def outcome(self, state: SkatingState) -> Outcome:
        totals, nations = state.totals(), state.nation_totals()
        if state.options.teams:
            ranks = rank_sides(self.sides(state), [nations[team] for team in state.teams])
        else:
            ranks = rank_sides(self.sides(state), [(total, state.excess(seat)) for seat, total in enumerate(totals)])
        return Outcome(ranks, totals, ranked_first(ranks))

    def data(self) -> Mapping[str, object]:
        return {
            "rink": rink.RINK,
            "spots": [{"x": x, "y": y} for x, y in rink.SPOTS],
            "judges": {str(seats): [{"x": x, "y": rink.JUDGES_Y} for x in xs] for seats, xs in rink.JUDGES_X.items()},
            "die": rink.DIE,
            "dice": {colour: rink.DICE.count(colour) for colour in rink.COLOURS},
            "blocks": rink.SHAPES,
            "hands": {str(seats): dict(zip(NATIONALITIES, hand, strict=True)) for seats, hand in HANDS.items()},
            "amounts": marks.AMOUNTS,
            "cap": marks.CAP,
            "minute": routine.MINUTE,
            "stand_time": routine.STAND_TIME,
            "full_care": stacks.FULL_CARE,
            "haste": stacks.HASTE,
            "jolt_speed": stacks.JOLT_SPEED,
            "toss": toss.DATA,
        }


def _limits(state: SkatingState, move: SkatingMove) -> Limits:
    if isinstance(move, SkatingStack):
        return routine.stack_limits(state.time_left)
    return toss.LIMITS if isinstance(move, SkatingToss) else {}


def _reveal(state: SkatingState, cards: tuple[Nationality, ...], events: list[Event]) -> SkatingState:
    """The cards are shown and discarded, the dice are spilled onto a cleared rink, and the minute begins."""
    events.append(SkatingCardsRevealed(state.round, state.performer, cards))
    return replace(
        state,
        phase="routine",
        cards=cards,
        unplayed=tuple(map(without, state.unplayed, cards)),
        time_left=routine.MINUTE,
        loose_dice=rink.DICE,
        blocks=stacks.bare_blocks(block.shape for block in state.blocks),
    )


def _end_routine(state: SkatingState, events: list[Event]) -> SkatingState:
    """End the routine. Unused dice leave the rink."""
    events.append(SkatingRoutineEnded(state.performer, marks.routine_worth(state.blocks)))
    state = replace(state, time_left=0, loose_dice=(), removed_dice=state.removed_dice + len(state.loose_dice))
    return _offer_toss(state, tuple(seat for seat in range(state.seats) if seat != state.performer), events)


def _offer_toss(state: SkatingState, judges: tuple[int, ...], events: list[Event]) -> SkatingState:
    """Offer the toss to the next judge in seat order, as long as there is a removed die to toss."""
    return replace(state, phase="toss", to_toss=judges) if judges and state.removed_dice else _mark(state, events)


def _mark(state: SkatingState, events: list[Event]) -> SkatingState:
    marked = marks.mark(state.round, state.performer, state.cards, marks.routine_worth(state.blocks), state.missed)
    events.append(SkatingMarked(marked))
    performances = (*state.performances, marked)
    state = replace(state, phase="reveal", performances=performances, cards=(), to_toss=(), removed_dice=0, missed=())
    if len(performances) == state.seats:
        state = replace(state, order=_second_round_order(state))
        events.append(SkatingOrderFixed(state.order))
    if len(performances) < ROUNDS * state.seats:
        return state
    if state.teams:
        events.append(SkatingTeamsShown(state.teams))
    return replace(state, phase="over")


def _second_round_order(state: SkatingState) -> tuple[int, ...]:
    """From the lowest total to the highest, the younger player first on a tie."""
    youngest_first = state.options.youngest_first or reversed(range(state.seats))
    return tuple(sorted(youngest_first, key=state.totals().__getitem__))
