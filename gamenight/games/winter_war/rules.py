"""Winter War's turns: who may do what, who sees what, and who wins. What happens in a round is in `fight`."""

from collections.abc import Mapping, Sequence
from functools import cache
from math import dist
from typing import Any

from msgspec.structs import replace

from gamenight.games.winter_war import felt, fight
from gamenight.games.winter_war.schema import (
    Throwing,
    WinterWarAlliance,
    WinterWarBuddy,
    WinterWarBuddyNamed,
    WinterWarCardsRevealed,
    WinterWarChoice,
    WinterWarDecline,
    WinterWarDuck,
    WinterWarEvent,
    WinterWarGather,
    WinterWarInterfere,
    WinterWarMove,
    WinterWarOptions,
    WinterWarPlayer,
    WinterWarSnowball,
    WinterWarView,
    WinterWarYellowSnowball,
)
from gamenight.games.winter_war.state import WinterWarState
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
    each_alone,
    ranges_of,
    rank_sides,
    ranked_first,
    score_sheet,
)

HAND = {"snowballs": 4, "yellow_snowballs": 1, "ducks": 6, "gathers": 2}
EVEN_AREAS = {2: (1, 4), 3: (1, 3, 5), 4: (1, 2, 4, 5), 5: (1, 2, 3, 4, 5), 6: (1, 2, 3, 4, 5, 6)}
HIT_LABELS = {
    "snowball": "Hit by a snowball",
    "yellow_snowball": "Hit by a yellow snowball",
    "window": "Broke a window",
}

DUCK, GATHER, DECLINE = WinterWarDuck(), WinterWarGather(), WinterWarDecline()


class WinterWar(Ruleset[WinterWarOptions, WinterWarState, WinterWarMove, WinterWarView]):
    id = "winter-war"
    title = "Winter War"
    summary = "Throw, duck or gather in a snowball fight with dice, and mind the windows."
    credit = "By Hambone, for the Board Game Designers Forum's Game Design Showdown of January 2006."
    min_seats = 2
    max_seats = 6
    usual_seats = 2
    contest_seats = 4
    event_type = WinterWarEvent

    def check_setup(self, seats: int, options: WinterWarOptions) -> None:
        super().check_setup(seats, options)
        if options.areas is None:
            return
        if len(options.areas) != seats:
            raise Invalid("options.areas", f"Give one area for each of the {seats} seats, not {len(options.areas)}.")
        if len(set(options.areas)) != seats:
            raise Invalid("options.areas", "Two seats cannot sit in the same area.")

    def max_turns(self, seats: int, options: WinterWarOptions) -> int:
        # A seat plays a card in every round while it has one. Each gather adds a turn, and so does the buddy.
        rounds = sum(HAND.values()) + HAND["gathers"] * len(fight.GATHERING_DICE)
        return rounds + seats * HAND["gathers"] + 1

    def setup(self, seats: int, options: WinterWarOptions, chance: Chance) -> WinterWarState:
        areas = options.areas or EVEN_AREAS[seats]
        return WinterWarState(options, tuple(WinterWarPlayer(area, **HAND, hits=0, stunned=False) for area in areas))

    def to_move(self, state: WinterWarState) -> tuple[int, ...]:
        match state.phase:
            case "choose":
                return tuple([seat for seat, player in enumerate(state.players) if fight.has_cards(player)])
            case "interfere":
                return tuple([seat for seat in range(len(state.players)) if seat != state.gatherers[0]])
            case "buddy":
                return fight.least_hit(state)
        return ()

    def legal_moves(self, state: WinterWarState, seat: int) -> list[WinterWarMove]:
        others = [other for other in range(len(state.players)) if other != seat]
        if state.phase == "buddy":
            return [WinterWarBuddy(buddy) for buddy in (*others, None)]
        if state.phase == "interfere":
            return [*(WinterWarInterfere(n) for n, die in enumerate(state.dice) if die.lies == "circle"), DECLINE]
        me = state.players[seat]
        if fight.must_gather(me):
            return [GATHER]
        aims = [(other, _fair_aim(me.area, state.players[other].area)) for other in others]
        moves: list[WinterWarMove] = []
        if me.snowballs:
            moves += [WinterWarSnowball(*aim) for aim in aims]
        if me.yellow_snowballs:
            moves += [WinterWarYellowSnowball(*aim) for aim in aims]
        if me.ducks:
            moves.append(DUCK)
        if me.gathers:
            moves.append(GATHER)
        return moves

    def move_ranges(self, state: WinterWarState, seat: int) -> list[MoveRange]:
        return ranges_of(self.legal_moves(state, seat), _limits)

    def check(self, state: WinterWarState, seat: int, move: WinterWarMove) -> None:
        match state.phase, move:
            case "choose", WinterWarChoice() as choice:
                _check_choice(state, seat, choice)
            case "choose", _:
                raise IllegalMove("It is time to choose a card: `snowball`, `yellow_snowball`, `duck` or `gather`.")
            case "interfere", WinterWarInterfere(die=die):
                if not 0 <= die < len(state.dice):
                    raise IllegalMove(f"There is no die {die}: the gatherer's dice are 0 to {len(state.dice) - 1}.")
                if state.dice[die].lies != "circle":
                    raise IllegalMove(f"Die {die} is outside the gathering circle, so it is void.")
            case "interfere", other if other != DECLINE:
                raise IllegalMove(f"Seat {state.gatherers[0]} is gathering, so you may only `interfere` or `decline`.")
            case "buddy", WinterWarBuddy(seat=buddy):
                _check_other_seat(state, seat, buddy, "buddy")
            case "buddy", _:
                raise IllegalMove("The fight is over and you have won. Name a `buddy`, or null for nobody.")

    def default_move(self, state: WinterWarState, seat: int) -> WinterWarMove:
        if state.phase != "choose":
            return DECLINE if state.phase == "interfere" else WinterWarBuddy(None)
        me = state.players[seat]
        if fight.must_gather(me):
            return GATHER
        if me.ducks:
            return DUCK
        throw = WinterWarSnowball if me.snowballs else WinterWarYellowSnowball
        return throw((seat + 1) % len(state.players), felt.MAX_SHORT)

    def apply(
        self, state: WinterWarState, moves: Mapping[int, Any], chance: Chance
    ) -> tuple[WinterWarState, Sequence[Event]]:
        events: list[Event] = []
        if state.phase == "choose":
            return fight.play_round(state, moves, chance, events), events
        if state.phase == "interfere":
            return fight.play_interference(state, moves, chance, events), events
        [(winner, move)] = moves.items()
        return replace(state, phase="over", buddy=move.seat), [WinterWarBuddyNamed(winner, move.seat)]

    def view(self, state: WinterWarState, seat: int | None) -> WinterWarView:
        moves = self.legal_moves(state, seat) if seat is not None and seat in self.to_move(state) else []
        return WinterWarView(
            seat=seat,
            options=state.options,
            legal_moves=moves,
            move_ranges=ranges_of(moves, _limits),
            phase=state.phase,
            round=state.round,
            players=state.players,
            discarded_snowballs=state.discarded_snowballs,
            alliances=_known_to(seat, state.alliances),
            plays=state.plays,
            throws=state.throws,
            gatherers=state.gatherers,
            dice=state.dice,
            tally=state.tally,
            buddy=state.buddy,
        )

    def view_move(self, move: WinterWarMove, seat: int, viewer: int | None) -> WinterWarMove:
        if isinstance(move, WinterWarChoice) and move.secret and viewer not in (seat, move.ally):
            return replace(move, ally=None, secret=False)
        return move

    def view_event(self, event: Event, viewer: int | None) -> Event:
        if isinstance(event, WinterWarCardsRevealed):
            return replace(event, alliances=_known_to(viewer, event.alliances))
        return event

    def sides(self, state: WinterWarState) -> Sides:
        return each_alone(len(state.players))

    def imagine(self, view: WinterWarView, rng: Chance) -> WinterWarState:
        """The state with only the alliances that the viewer knows. Secret ones have no effect, so none is made up."""
        return WinterWarState(**{field: getattr(view, field) for field in WinterWarState.__struct_fields__})

    def score(self, state: WinterWarState) -> ScoreSheet:
        lines = [ScoreLine(f"Round {hit.round}", HIT_LABELS[hit.cause], (hit.seat,), 1) for hit in state.tally]
        return score_sheet(len(state.players), lines, "hits", lowest_wins=True)

    def outcome(self, state: WinterWarState) -> Outcome:
        hits = tuple(player.hits for player in state.players)
        ranks = rank_sides(self.sides(state), [-taken for taken in hits])
        buddies = () if state.buddy is None else (state.buddy,)
        return Outcome(ranks, hits, tuple(sorted(ranked_first(ranks) + buddies)))

    def data(self) -> Mapping[str, object]:
        return {
            "hand": HAND,
            "felt_radius": felt.FELT_RADIUS,
            "circle_radius": felt.CIRCLE_RADIUS,
            "area_radius": felt.AREA_RADIUS,
            "areas": [{"area": area, "x": x, "y": y} for area, (x, y) in felt.AREAS.items()],
            "area_bonus": fight.AREA_BONUS,
            "gathering_dice": fight.GATHERING_DICE,
            "max_short": felt.MAX_SHORT,
            "scatter": {"base": felt.SCATTER, "per_cent_of_distance": felt.SCATTER_PER_CENT},
            "strike_within": felt.STRIKE_WITHIN,
            "run_on": {"min": felt.RUN_ON[0], "max": felt.RUN_ON[1]},
            "knock": {"min": felt.KNOCK[0], "max": felt.KNOCK[1]},
        }


@cache
def _fair_aim(area: int, target_area: int) -> int:
    """How far short the listed throw is aimed: a sixth of the way, which keeps the usual scatter on the felt."""
    return round(dist(felt.AREAS[area], felt.AREAS[target_area]) / 60) * 10


def _limits(move: WinterWarMove) -> Limits:
    return {"short": (0, felt.MAX_SHORT)} if isinstance(move, Throwing) else {}


def _check_choice(state: WinterWarState, seat: int, choice: WinterWarChoice) -> None:
    me, card = state.players[seat], fight.CARDS[type(choice)]
    if not fight.held(me, card):
        raise IllegalMove(f"You have no {card.replace('_', ' ')} card left.")
    if fight.must_gather(me) and card != "gather":
        raise IllegalMove("You have no snowballs, so you must gather.")
    if isinstance(choice, Throwing):
        _check_other_seat(state, seat, choice.target, "target")
        if not 0 <= choice.short <= felt.MAX_SHORT:
            raise IllegalMove(f"A throw aims 0 to {felt.MAX_SHORT} mm short, not {choice.short}.")
    _check_other_seat(state, seat, choice.ally, "ally")
    if choice.secret and choice.ally is None:
        raise IllegalMove("`secret` hides an alliance, so it needs an `ally`.")


def _check_other_seat(state: WinterWarState, seat: int, other: int | None, role: str) -> None:
    if other == seat:
        raise IllegalMove(f"You cannot be your own {role}.")
    if other is not None and not 0 <= other < len(state.players):
        raise IllegalMove(f"Your {role} must be one of seats 0 to {len(state.players) - 1}, not {other}.")


def _known_to(viewer: int | None, alliances: tuple[WinterWarAlliance, ...]) -> tuple[WinterWarAlliance, ...]:
    return tuple([pact for pact in alliances if not pact.secret or viewer in (pact.seat, pact.ally)])
