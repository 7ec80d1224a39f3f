"""A round of Winter War: the cards are revealed, then defence, throws, gathering and the tally."""

from collections.abc import Mapping, Sequence
from math import dist
from typing import Literal

from msgspec.structs import replace

from gamenight.games.winter_war import felt
from gamenight.games.winter_war.schema import (
    Card,
    Cause,
    Throwing,
    WinterWarAlliance,
    WinterWarCardsRevealed,
    WinterWarChoice,
    WinterWarDecline,
    WinterWarDie,
    WinterWarDuck,
    WinterWarGather,
    WinterWarGatherDieRolled,
    WinterWarHit,
    WinterWarInterfere,
    WinterWarInterfered,
    WinterWarPlay,
    WinterWarPlayer,
    WinterWarRoundEnded,
    WinterWarSnowball,
    WinterWarSnowballsGathered,
    WinterWarSnowballThrown,
    WinterWarThrow,
    WinterWarYellowSnowball,
)
from gamenight.games.winter_war.state import WinterWarState
from gamenight.kit import Chance, Event, KeyFrame, put

AREA_BONUS = 2
GATHERING_DICE = (12, 20, 6)
"""The three of a player's four dice that are not rolled for a gatherer's defence."""

CARDS: dict[type[WinterWarChoice], Card] = {
    WinterWarSnowball: "snowball",
    WinterWarYellowSnowball: "yellow_snowball",
    WinterWarDuck: "duck",
    WinterWarGather: "gather",
}


def has_snowballs(player: WinterWarPlayer) -> bool:
    return player.snowballs + player.yellow_snowballs > 0


def has_cards(player: WinterWarPlayer) -> bool:
    return player.snowballs + player.yellow_snowballs + player.ducks + player.gathers > 0


def must_gather(player: WinterWarPlayer) -> bool:
    return player.gathers > 0 and not has_snowballs(player)


def held(player: WinterWarPlayer, card: Card) -> int:
    count: int = getattr(player, f"{card}s")
    return count


def discard(player: WinterWarPlayer, card: Card | None) -> WinterWarPlayer:
    return replace(player, **{f"{card}s": held(player, card) - 1}) if card else player


def defence_dice(card: Card | None) -> int:
    """The number of d12s that a seat which plays this card rolls in defence."""
    return 2 if card == "duck" else 1


def defence(card: Card | None, dice: Sequence[int], stunned: bool) -> int:
    """The sum of the dice, halved for a gatherer and halved again for a stun, each time rounded up."""
    total = sum(dice)
    if card == "gather":
        total = (total + 1) // 2
    return (total + 1) // 2 if stunned else total


def is_hit(roll: int, bonus: int, against: int) -> bool:
    return roll + bonus >= against


def gathers_a_snowball(die: WinterWarDie) -> bool:
    return die.lies == "circle" and die.value % 2 == 1


def least_hit(state: WinterWarState) -> tuple[int, ...]:
    fewest = min(player.hits for player in state.players)
    return tuple(seat for seat, player in enumerate(state.players) if player.hits == fewest)


def play_round(
    state: WinterWarState, choices: Mapping[int, WinterWarChoice], chance: Chance, events: list[Event]
) -> WinterWarState:
    """Play from the revealing of the cards until a gatherer's dice are in the circle, or else to the round's end."""
    state = _reveal(state, choices, chance)
    events.append(WinterWarCardsRevealed(state.round, state.plays, state.alliances))
    for seat, choice in choices.items():
        if isinstance(choice, Throwing):
            state = _throw(state, seat, choice, chance, events)
    return _next_gatherer(state, chance, events)


def play_interference(
    state: WinterWarState,
    moves: Mapping[int, WinterWarInterfere | WinterWarDecline],
    chance: Chance,
    events: list[Event],
) -> WinterWarState:
    """The d20s roll one by one, from the seat after the gatherer. One whose die is void by then is held back."""
    for seat in state.seats_from(state.gatherers[0])[1:]:
        move = moves[seat]
        if isinstance(move, WinterWarInterfere) and state.dice[move.die].lies == "circle":
            state = _interfere(state, seat, move.die, chance, events)
    return _next_gatherer(_take_snowballs(state, events), chance, events)


def _reveal(state: WinterWarState, choices: Mapping[int, WinterWarChoice], chance: Chance) -> WinterWarState:
    """Discard the cards and roll every seat's defence, which uses up its stun."""
    players, plays = [], []
    for seat, player in enumerate(state.players):
        choice = choices.get(seat)
        card = CARDS[type(choice)] if choice else None
        dice = tuple([chance.roll(12) for _ in range(defence_dice(card))])
        target = choice.target if isinstance(choice, Throwing) else None
        plays.append(WinterWarPlay(seat, card, target, dice, player.stunned, defence(card, dice, player.stunned)))
        players.append(replace(discard(player, card), stunned=False))
    alliances = [pact for pact in state.alliances if pact.seat not in choices]
    alliances += [WinterWarAlliance(seat, it.ally, it.secret) for seat, it in choices.items() if it.ally is not None]
    cards = [play.card for play in plays]
    return replace(
        state,
        players=tuple(players),
        discarded_snowballs=state.discarded_snowballs + cards.count("snowball"),
        alliances=tuple(sorted(alliances, key=lambda pact: pact.seat)),
        plays=tuple(plays),
        throws=(),
        gatherers=tuple([seat for seat in state.seats_from(state.round - 1) if cards[seat] == "gather"]),
        dice=(),
    )


def _throw(state: WinterWarState, seat: int, move: Throwing, chance: Chance, events: list[Event]) -> WinterWarState:
    start, area = felt.AREAS[state.players[seat].area], state.players[move.target].area
    stop = felt.toss(start, felt.AREAS[area], move.short, state.options.shake, chance)
    roll, bonus = chance.roll(20), AREA_BONUS if felt.in_area(stop, area) else 0
    yellow = isinstance(move, WinterWarYellowSnowball)
    outcome: Literal["hit", "miss", "window"] = "miss"
    if not felt.on_felt(stop):
        outcome, state = "window", _break_window(state, seat)
    elif is_hit(roll, bonus, state.plays[move.target].defence):
        outcome, state = "hit", _hit(state, move.target, "yellow_snowball" if yellow else "snowball", seat)
    throw = WinterWarThrow(seat, move.target, yellow, move.short, *stop, roll, bonus, outcome)
    events.append(WinterWarSnowballThrown(seat, throw, felt.path(start, stop)))
    return replace(state, throws=(*state.throws, throw))


def _hit(state: WinterWarState, seat: int, cause: Cause, by: int) -> WinterWarState:
    player = state.players[seat]
    player = replace(player, hits=player.hits + 1, stunned=player.stunned or cause == "yellow_snowball")
    tally = (*state.tally, WinterWarHit(state.round, seat, cause, by))
    return replace(state, players=put(state.players, seat, player), tally=tally)


def _break_window(state: WinterWarState, seat: int) -> WinterWarState:
    return _hit(state, seat, "window", seat)


def _next_gatherer(state: WinterWarState, chance: Chance, events: list[Event]) -> WinterWarState:
    while state.gatherers:
        state = _roll_for_snowballs(state, chance, events)
        if any(die.lies == "circle" for die in state.dice):
            return replace(state, phase="interfere")
        state = _take_snowballs(state, events)
    return _end_round(state, events)


def _roll_for_snowballs(state: WinterWarState, chance: Chance, events: list[Event]) -> WinterWarState:
    seat, dice = state.gatherers[0], []
    start = felt.AREAS[state.players[seat].area]
    for index, faces in enumerate(GATHERING_DICE):
        stop = felt.toss(start, felt.MIDDLE, 0, state.options.shake, chance)
        dice.append(die := _die_at(stop, faces, chance))
        events.append(WinterWarGatherDieRolled(seat, index, die, felt.path(start, stop)))
        if die.lies == "window":
            state = _break_window(state, seat)
    return replace(state, dice=tuple(dice))


def _die_at(stop: felt.Point, faces: int, chance: Chance) -> WinterWarDie:
    value = chance.roll(faces)
    if felt.in_circle(stop):
        return WinterWarDie(faces, value, *stop, "circle")
    return WinterWarDie(faces, value, *stop, "felt" if felt.on_felt(stop) else "window")


def _interfere(state: WinterWarState, seat: int, index: int, chance: Chance, events: list[Event]) -> WinterWarState:
    start, die = felt.AREAS[state.players[seat].area], state.dice[index]
    lay = die.x, die.y
    level, stop = felt.bowl(start, lay, state.options.shake, chance)
    struck = dist(level, lay) <= felt.STRIKE_WITHIN
    die_path: tuple[KeyFrame, ...] = ()
    if struck:
        knocked_to = felt.beyond(start, lay, chance.between(*felt.KNOCK))
        die = _die_at(knocked_to, die.faces, chance)
        die_path = felt.path(lay, knocked_to, delay=felt.rolling_time(start, stop, passing=level))
    windows = (not felt.on_felt(stop)) + (die.lies == "window")
    for _ in range(windows):
        state = _break_window(state, seat)
    events.append(WinterWarInterfered(seat, index, struck, die, windows, felt.path(start, stop), die_path))
    return replace(state, dice=put(state.dice, index, die))


def _take_snowballs(state: WinterWarState, events: list[Event]) -> WinterWarState:
    seat, odd = state.gatherers[0], sum(map(gathers_a_snowball, state.dice))
    player, taken = state.players[seat], min(odd, state.discarded_snowballs)
    events.append(WinterWarSnowballsGathered(seat, odd, taken))
    return replace(
        state,
        players=put(state.players, seat, replace(player, snowballs=player.snowballs + taken)),
        discarded_snowballs=state.discarded_snowballs - taken,
        gatherers=state.gatherers[1:],
    )


def _end_round(state: WinterWarState, events: list[Event]) -> WinterWarState:
    taken = tuple([hit for hit in state.tally if hit.round == state.round])
    events.append(WinterWarRoundEnded(state.round, taken, tuple([player.hits for player in state.players])))
    if any(has_snowballs(player) or player.gathers for player in state.players):
        return replace(state, phase="choose", round=state.round + 1)
    names_a_buddy = state.options.buddy and len(state.players) > 2 and len(least_hit(state)) == 1
    return replace(state, phase="buddy" if names_a_buddy else "over")
