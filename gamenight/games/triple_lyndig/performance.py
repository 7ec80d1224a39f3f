"""The course of a performance, step by step as in the rule book. Each step ends by saying who is to play next."""

from msgspec.structs import replace

from gamenight.games.triple_lyndig import ice, rink
from gamenight.games.triple_lyndig.cards import CARDS, DECKS, HAND, ROLES, in_order
from gamenight.games.triple_lyndig.schema import (
    Hitch,
    LyndigCardPlayed,
    LyndigCardsHandled,
    LyndigCommit,
    LyndigDiscard,
    LyndigFlick,
    LyndigHold,
    LyndigMove,
    LyndigOptions,
    LyndigPerform,
    LyndigPerformance,
    LyndigPerformanceBegan,
    LyndigPerformanceEnded,
    LyndigPlay,
    LyndigPuck,
    LyndigRest,
    LyndigStand,
    LyndigStart,
    LyndigThrowObstacle,
    LyndigTurnBegan,
    LyndigTurnEnded,
)
from gamenight.games.triple_lyndig.state import Cards, LyndigState
from gamenight.kit import Chance, Event, put, without

BONUS_PER_FLAG = 20
_SIDE_BY_SIDE = {1: (0,), 2: (-22, 22)}


def take_the_ice(
    options: LyndigOptions, performances: tuple[LyndigPerformance, ...], current: int, chance: Chance
) -> LyndigState:
    team = performances[current].team
    decks = tuple(Cards(tuple(chance.shuffled(DECKS[role]))) for role in ROLES[: len(team)])
    return LyndigState(options, performances, current, "start", team[0], decks)


def play(state: LyndigState, move: LyndigMove, chance: Chance, events: list[Event]) -> LyndigState:
    match move:
        case LyndigStart():
            return _start(state, move.zone, chance, events)
        case LyndigCommit():
            return _commit(state, in_order(move.cards), events)
        case LyndigThrowObstacle():
            return _next_watcher(ice.throw(state, move, chance, events), after=state.to_play)
        case LyndigHold():
            return _next_watcher(state, after=state.to_play)
        case LyndigFlick():
            return _next_flicker(replace(ice.flick(state, move, chance, events), stands=0), chance, events)
        case LyndigStand():
            return _next_flicker(replace(state, stands=state.stands + 1), chance, events)
        case LyndigPerform():
            return _perform(state, move.card, chance, events)
        case LyndigRest():
            return _skater_leads(state, chance, events) if state.performer else _end_turn(state, chance, events)
        case LyndigDiscard():
            return _discard(state, in_order(move.cards), chance, events)


def _start(state: LyndigState, zone: int, chance: Chance, events: list[Event]) -> LyndigState:
    x, y = rink.BULLSEYES[zone]
    pucks = tuple(
        LyndigPuck(seat, x, y + offset, zone, "perfect", zone)
        for seat, offset in zip(state.team, _SIDE_BY_SIDE[len(state.team)], strict=True)
    )
    events.append(LyndigPerformanceBegan(state.performance.program, state.team, state.performance.flags))
    return _begin_turn(replace(state, pucks=pucks), chance, events)


# 1. Both draw up to eight cards.


def _begin_turn(state: LyndigState, chance: Chance, events: list[Event]) -> LyndigState:
    pucks = tuple(replace(puck, began_in=puck.zone, flicks=0, crossed=False) for puck in state.pucks)
    state = _change_performance(state, turn_points=(*state.performance.turn_points, 0))
    events.append(LyndigTurnBegan(len(state.performance.turn_points), pucks))
    decks = []
    for seat, cards in zip(state.team, state.cards, strict=True):
        wanted, pile, discarded = HAND - len(cards.held), cards.pile, cards.discarded
        if len(pile) < wanted:
            pile, discarded = (*pile, *chance.shuffled(discarded)), ()
        events.append(LyndigCardsHandled(seat, state.team, "drawn", pile[:wanted]))
        decks.append(Cards(pile[wanted:], in_order(cards.held + pile[:wanted]), (), discarded))
    return replace(state, phase="commit", to_play=state.team[0], cards=tuple(decks), pucks=pucks, stands=0, played=())


# 2. Each commits five of them.


def _commit(state: LyndigState, five: tuple[str, ...], events: list[Event]) -> LyndigState:
    events.append(LyndigCardsHandled(state.to_play, state.team, "committed", five))
    state = _change_cards(state, held=without(state.cards[state.performer].held, *five), committed=five)
    if state.to_play != state.team[-1]:
        return replace(state, to_play=state.team[-1])
    return _next_watcher(state, after=state.team[0])


# 3. Each watcher may throw one obstacle.


def _next_watcher(state: LyndigState, after: int) -> LyndigState:
    """Give the move to the next watcher round the table, or after the last to the Skater for the first flick."""
    seat = (after + 1) % state.seats
    if seat in state.team[1:]:
        seat = (seat + 1) % state.seats
    return replace(state, phase="flick" if seat == state.team[0] else "heckle", to_play=seat)


# 4. The performers flick, or stand, by turns.


def _next_flicker(state: LyndigState, chance: Chance, events: list[Event]) -> LyndigState:
    if state.flags_left and state.stands < len(state.team):
        return replace(state, to_play=state.team[(state.performer + 1) % len(state.team)])
    return _skater_leads(state, chance, events)


# 5. Cards are played.


def hitch(pucks: tuple[LyndigPuck, ...]) -> Hitch | None:
    """Why the team may play no card, or None if it may."""
    if pucks[0].zone != pucks[-1].zone:
        return "apart"
    if any(puck.zone == puck.began_in for puck in pucks):
        return "same_zone"
    return None if pucks[0].ring else "no_ring"


def _skater_leads(state: LyndigState, chance: Chance, events: list[Event]) -> LyndigState:
    # Here and for the Partner, a player with nothing playable is still asked: skipping them would show their hand.
    if hitch(state.pucks) or not state.cards[0].committed:
        return _end_turn(state, chance, events)
    return replace(state, phase="perform", to_play=state.team[0])


def _perform(state: LyndigState, id: str, chance: Chance, events: list[Event]) -> LyndigState:
    card, cards, ring = CARDS[id], state.cards[state.performer], state.pucks[state.performer].ring
    assert ring is not None, "only a puck on a ring is asked for a card"
    value = card.values[ring]
    points = state.played[-1].points * (value - 1) if card.kind == "multiplier" else value
    played = LyndigPlay(state.to_play, id, ring, points)
    events.append(LyndigCardPlayed(played))
    *earlier, so_far = state.performance.turn_points
    state = _change_performance(state, turn_points=(*earlier, so_far + points))
    state = _change_cards(state, committed=without(cards.committed, id), discarded=in_order((*cards.discarded, id)))
    state = replace(state, played=(*state.played, played))
    if state.to_play != state.team[-1] and state.pucks[-1].ring:
        return replace(state, to_play=state.team[-1])
    return _skater_leads(state, chance, events)


# 6. Obstacles leave, and cards are discarded.


def _end_turn(state: LyndigState, chance: Chance, events: list[Event]) -> LyndigState:
    points = state.performance.turn_points
    events.append(LyndigTurnEnded(len(points), points[-1], hitch(state.pucks)))
    decks = tuple(
        replace(cards, committed=(), discarded=in_order(cards.discarded + cards.committed)) for cards in state.cards
    )
    state = replace(state, cards=decks, obstacles=())
    if state.flags_left < len(state.team):
        return _leave_the_ice(state, chance, events)
    return replace(state, phase="discard", to_play=state.team[0])


def _discard(state: LyndigState, unwanted: tuple[str, ...], chance: Chance, events: list[Event]) -> LyndigState:
    cards = state.cards[state.performer]
    events.append(LyndigCardsHandled(state.to_play, state.team, "discarded", unwanted))
    state = _change_cards(state, held=without(cards.held, *unwanted), discarded=in_order(cards.discarded + unwanted))
    if state.to_play != state.team[-1]:
        return replace(state, to_play=state.team[-1])
    return _begin_turn(state, chance, events)


# After the performance, the zone with the fewest flags earns a bonus.


def _leave_the_ice(state: LyndigState, chance: Chance, events: list[Event]) -> LyndigState:
    zone_flags = rink.flags_by_zone(state.flags)
    state = _change_performance(state, bonus=BONUS_PER_FLAG * min(zone_flags))
    events.append(LyndigPerformanceEnded(state.performance, zone_flags))
    if state.current + 1 == len(state.performances):
        return replace(state, phase="over", to_play=state.team[0])
    return take_the_ice(state.options, state.performances, state.current + 1, chance)


def _change_performance(state: LyndigState, **changes: object) -> LyndigState:
    return replace(state, performances=put(state.performances, state.current, replace(state.performance, **changes)))


def _change_cards(state: LyndigState, **changes: tuple[str, ...]) -> LyndigState:
    mine = state.performer
    return replace(state, cards=put(state.cards, mine, replace(state.cards[mine], **changes)))
