"""The rules of Triple Lyndig. A turn's six steps are in `performance`, and what happens to a flick is in `ice`."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from msgspec.structs import replace

from gamenight.games.triple_lyndig import ice, moves, performance, rink
from gamenight.games.triple_lyndig.cards import CARDS, COMMITTED, DECKS, HAND, ROLES, in_order
from gamenight.games.triple_lyndig.schema import (
    LyndigCardsHandled,
    LyndigCommit,
    LyndigDiscard,
    LyndigEvent,
    LyndigHand,
    LyndigMove,
    LyndigOptions,
    LyndigPerformance,
    LyndigView,
)
from gamenight.games.triple_lyndig.state import Cards, LyndigState
from gamenight.kit import (
    Chance,
    Event,
    Invalid,
    MoveRange,
    Outcome,
    Ruleset,
    ScoreLine,
    ScoreSheet,
    Sides,
    each_alone,
    most_points_win,
    ranges_of,
    score_sheet,
    without,
)

PAIRS_FLAGS, SINGLES_FLAGS = 20, 10


class TripleLyndig(Ruleset[LyndigOptions, LyndigState, LyndigMove, LyndigView]):
    id = "triple-lyndig"
    title = "Triple Lyndig"
    summary = "Pairs figure skating with flicked pucks and cards, while rivals throw things on the ice."
    credit = "By doho123, for the Board Game Designers Forum's Game Design Showdown of January 2006."
    min_seats = 1
    max_seats = 8
    usual_seats = 4
    contest_options: ClassVar[Mapping[str, object]] = {"programs": [20, 20]}
    event_type = LyndigEvent

    def check_setup(self, seats: int, options: LyndigOptions) -> None:
        super().check_setup(seats, options)
        if seats % 2 and not options.singles:
            raise Invalid(
                "options.singles", f"Pairs need an even number of seats, not {seats}. Add a seat, or skate `singles`."
            )

    def planned_sides(self, seats: int, options: LyndigOptions) -> Sides | None:
        if options.singles:
            return each_alone(seats)
        return None if options.partners == "random" else _pairs(range(seats))

    def max_turns(self, seats: int, options: LyndigOptions) -> int:
        # A turn uses a flag for each performer, who commits, plays five cards and discards. Every flick uses a flag,
        # and there are no more stands than flicks.
        size = 1 if options.singles else 2
        a_turn = size * (COMMITTED + 2) + seats - size
        return seats // size * sum(1 + flags // size * a_turn + 2 * flags for flags in _programs(options))

    def setup(self, seats: int, options: LyndigOptions, chance: Chance) -> LyndigState:
        teams = chance.shuffled(self.planned_sides(seats, options) or _pairs(chance.shuffled(range(seats))))
        running_order = tuple(
            LyndigPerformance(program, team, flags)
            for program, flags in enumerate(_programs(options), 1)
            for team in (teams if program % 2 else teams[::-1])
        )
        return performance.take_the_ice(options, running_order, 0, chance)

    def to_move(self, state: LyndigState) -> tuple[int, ...]:
        return () if state.phase == "over" else (state.to_play,)

    def legal_moves(self, state: LyndigState, seat: int) -> list[LyndigMove]:
        return moves.legal_moves(state)

    def move_ranges(self, state: LyndigState, seat: int) -> list[MoveRange]:
        return ranges_of(moves.legal_moves(state), moves.limits)

    def check(self, state: LyndigState, seat: int, move: LyndigMove) -> None:
        moves.check(state, move)

    def default_move(self, state: LyndigState, seat: int) -> LyndigMove:
        return moves.default_move(state)

    def apply(
        self, state: LyndigState, moves: Mapping[int, LyndigMove], chance: Chance
    ) -> tuple[LyndigState, Sequence[Event]]:
        events: list[Event] = []
        return performance.play(state, moves[state.to_play], chance, events), events

    def view(self, state: LyndigState, seat: int | None) -> LyndigView:
        legal = moves.legal_moves(state) if seat in self.to_move(state) else []
        return LyndigView(
            seat=seat,
            options=state.options,
            legal_moves=legal,
            move_ranges=ranges_of(legal, moves.limits),
            phase=state.phase,
            to_play=None if state.phase == "over" else state.to_play,
            performances=state.performances,
            current=state.current,
            flags_left=state.flags_left,
            flags=state.flags,
            pucks=state.pucks,
            obstacles=state.obstacles,
            hands=tuple(
                LyndigHand(owner, role, len(cards.committed), cards.held, cards.committed, cards.discarded)
                if seat in state.team
                else LyndigHand(owner, role, len(cards.committed), None, None, None)
                for owner, role, cards in zip(state.team, ROLES, state.cards, strict=False)
            ),
            stands=state.stands,
            played=state.played,
        )

    def view_move(self, move: LyndigMove, seat: int, viewer: int | None) -> LyndigMove | None:
        return None if isinstance(move, LyndigCommit | LyndigDiscard) and viewer != seat else move

    def view_event(self, event: Event, viewer: int | None) -> Event:
        hidden = isinstance(event, LyndigCardsHandled) and viewer not in event.team
        return replace(event, cards=None) if hidden else event

    def sides(self, state: LyndigState) -> Sides:
        return tuple(sorted({tuple(sorted(skate.team)) for skate in state.performances}))

    def imagine(self, view: LyndigView, rng: Chance) -> LyndigState:
        return LyndigState(
            view.options,
            view.performances,
            view.current,
            view.phase,
            view.hands[0].seat if view.to_play is None else view.to_play,
            tuple(_imagine_cards(view, hand, rng) for hand in view.hands),
            view.pucks,
            view.flags,
            view.obstacles,
            view.stands,
            view.played,
        )

    def score(self, state: LyndigState) -> ScoreSheet:
        lines = []
        for skate in state.performances:
            section, seats = f"Program {skate.program}", tuple(sorted(skate.team))
            lines += [ScoreLine(section, f"Turn {n}", seats, points) for n, points in enumerate(skate.turn_points, 1)]
            if skate.bonus is not None:
                lines.append(ScoreLine(section, "Bonus for the least visited zone", seats, skate.bonus))
        return score_sheet(state.seats, lines, "points")

    def outcome(self, state: LyndigState) -> Outcome:
        return most_points_win(self.sides(state), self.score(state).totals)

    def data(self) -> Mapping[str, object]:
        return {
            "length": rink.LENGTH,
            "width": rink.WIDTH,
            "zone_size": rink.ZONE_SIZE,
            "zones": [
                {"x": x, "y": y, "holes": holes} for (x, y), holes in zip(rink.BULLSEYES, rink.HOLES, strict=True)
            ],
            "ring_radii": rink.RING_RADII,
            "radii": rink.RADII,
            "flag_radius": rink.FLAG_RADIUS,
            "friction": ice.FRICTION,
            "min_speed": ice.MIN_SPEED,
            "max_speed": ice.MAX_SPEED,
            "shake": {
                "direction": ice.DIRECTION_SHAKE[0],
                "direction_per_1000": ice.DIRECTION_SHAKE[1],
                "speed_percent": ice.SPEED_SHAKE[0],
                "speed_percent_per_1000": ice.SPEED_SHAKE[1],
                "piece_percent": ice.PIECE_SHAKE,
            },
            "fall_cost": ice.FALL_COST,
            "bonus_per_flag": performance.BONUS_PER_FLAG,
            "cards": list(CARDS.values()),
        }


def _programs(options: LyndigOptions) -> tuple[int, ...]:
    return options.programs or (SINGLES_FLAGS if options.singles else PAIRS_FLAGS,)


def _pairs(seats: Sequence[int]) -> Sides:
    return tuple(zip(seats[::2], seats[1::2], strict=True))


def _imagine_cards(view: LyndigView, hand: LyndigHand, rng: Chance) -> Cards:
    deck = DECKS[hand.role]
    if hand.held is not None and hand.committed is not None and hand.discarded is not None:
        pile = rng.shuffled(without(deck, *hand.held, *hand.committed, *hand.discarded))
        return Cards(tuple(pile), hand.held, hand.committed, hand.discarded)
    # A watcher knows only this turn's played cards, and the phase tells how many are held.
    played = in_order(play.card for play in view.played if play.seat == hand.seat)
    held = 0 if view.phase == "start" else HAND if view.phase == "commit" and not hand.face_down else HAND - COMMITTED
    pile, down = rng.shuffled(without(deck, *played)), hand.face_down
    return Cards(tuple(pile[held + down :]), in_order(pile[:held]), in_order(pile[held : held + down]), played)
