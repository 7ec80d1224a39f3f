"""Winter War's house bots."""

from collections.abc import Sequence
from math import tanh

from msgspec.structs import replace

from gamenight.games.winter_war import fight, odds
from gamenight.games.winter_war.bots import equilibrium
from gamenight.games.winter_war.bots.forecast import SNOWBALL_WORTH, expected_hits, usual_card
from gamenight.games.winter_war.rules import DECLINE, DUCK, GATHER, WinterWar
from gamenight.games.winter_war.schema import (
    Card,
    Throwing,
    WinterWarBuddy,
    WinterWarChoice,
    WinterWarInterfere,
    WinterWarMove,
    WinterWarSnowball,
    WinterWarView,
    WinterWarYellowSnowball,
)
from gamenight.games.winter_war.state import WinterWarState
from gamenight.kit import Chance, Event, Search, WithEvents

RULES = WinterWar()

SEAT_TRIALS = 2000
"""The search's budget. A trial costs in proportion to the seats, so this is shared between them."""


def greedy(view: WinterWarView, rng: Chance) -> WinterWarMove:
    """Ducks while it can, throws at the leaders, and interferes when that is worth the risk of a window."""
    assert view.seat is not None
    state = RULES.imagine(view, rng)
    return _with_ally(state, view.seat, _sensible(state, view.seat, rng))


def search(view: WinterWarView, rng: Chance) -> WinterWarMove:
    """Plays the round out with each card, and forecasts the rest of the game from the cards that are left."""
    assert view.seat is not None
    state, seat = RULES.imagine(view, rng), view.seat
    if state.phase != "choose":
        return _sensible(state, seat, rng)
    targets = _targets(state, seat, rng)[:2]
    candidates = [
        replace(move, short=_short(state, seat, move.target)) if isinstance(move, Throwing) else move
        for move in view.legal_moves
        if not isinstance(move, Throwing) or move.target in targets
    ]
    return _with_ally(state, seat, _SEARCH.best(view, candidates, rng, SEAT_TRIALS // len(state.players)))


@WithEvents
def expert(view: WinterWarView, rng: Chance, events: Sequence[Event]) -> WinterWarMove:
    """Against one rival it draws its cards from an equilibrium. Against more it draws them from a learned policy."""
    assert view.seat is not None
    state, seat = RULES.imagine(view, rng), view.seat
    is_duel = len(state.players) == 2
    if state.phase == "interfere" and is_duel:
        return _roll_if_it_pays(state, seat, equilibrium.worth_of_denying(state, seat))
    if state.phase != "choose":
        return _sensible(state, seat, rng)
    if is_duel:
        return _move_of(state, seat, equilibrium.draw(state, seat, events, rng), 1 - seat)
    from gamenight.games.winter_war.bots import melee  # it loads numpy, which most processes never need

    return _with_ally(state, seat, _move_of(state, seat, *melee.draw(state, seat, rng)))


def _sensible(state: WinterWarState, seat: int, rng: Chance) -> WinterWarMove:
    if state.phase == "buddy":
        return WinterWarBuddy(_kindest(state, seat))
    if state.phase == "interfere":
        return _interference(state, seat)
    card = usual_card(state.players[seat], state.players)
    throws = card in ("snowball", "yellow_snowball")
    return _move_of(state, seat, card, _targets(state, seat, rng)[0] if throws else seat)


def _move_of(state: WinterWarState, seat: int, card: Card | None, target: int) -> WinterWarMove:
    if card in ("duck", "gather"):
        return DUCK if card == "duck" else GATHER
    throw = WinterWarSnowball if card == "snowball" else WinterWarYellowSnowball
    return throw(target, _short(state, seat, target))


def _targets(state: WinterWarState, seat: int, rng: Chance) -> list[int]:
    """The rivals, least hit first. Noise makes the order hard to predict, and a friend counts as hit once more."""
    friends = _friends(state, seat)
    others = state.seats_from(seat)[1:]
    return sorted(others, key=lambda other: state.players[other].hits + (other in friends) + 2 * rng.uniform())


def _short(state: WinterWarState, seat: int, target: int) -> int:
    rival = state.players[target]
    card = usual_card(rival, state.players)
    apart = odds.areas_apart(state.players[seat].area, rival.area)
    return odds.best_short(apart, card, rival.stunned, len(state.players) - 1, state.options.shake)


def _interference(state: WinterWarState, seat: int) -> WinterWarMove:
    if sum(map(fight.gathers_a_snowball, state.dice)) > state.discarded_snowballs:
        return DECLINE
    # The snowball would hit me one time in `rivals`, and set me back against one of them: hence the square.
    return _roll_if_it_pays(state, seat, SNOWBALL_WORTH / (len(state.players) - 1) ** 2)


def _roll_if_it_pays(state: WinterWarState, seat: int, harm: float) -> WinterWarMove:
    """Roll at the odd die with the best expected gain, if denying that snowball is worth the risk of a window."""
    odd = [index for index, die in enumerate(state.dice) if fight.gathers_a_snowball(die)]
    best: tuple[float, WinterWarMove] = (0, DECLINE)
    for index in odd:
        strikes, stays, window = odds.interference(state.players[seat].area, state.dice[index], state.options.shake)
        if (gain := strikes * (1 - stays / 2) * harm - window) > best[0]:
            best = gain, WinterWarInterfere(index)
    return best[1]


def _friends(state: WinterWarState, seat: int) -> list[int]:
    return [pact.seat for pact in state.alliances if pact.ally == seat]


def _kindest(state: WinterWarState, seat: int, target: int | None = None) -> int:
    """The seat that has hit me least; of those, one that calls me its ally."""
    friends, grudges = _friends(state, seat), [hit.by for hit in state.tally if hit.seat == seat]
    others = [other for other in state.seats_from(seat)[1:] if other != target]
    return min(others, key=lambda other: (grudges.count(other), other not in friends))


def _with_ally(state: WinterWarState, seat: int, move: WinterWarMove) -> WinterWarMove:
    """Add an ally to a move, once the bot has been hit. The alliance is secret until the ally names the bot too."""
    if not isinstance(move, WinterWarChoice) or len(state.players) == 2 or not state.players[seat].hits:
        return move
    ally = _kindest(state, seat, move.target if isinstance(move, Throwing) else None)
    return replace(move, ally=ally, secret=ally not in _friends(state, seat))


def _prospects(state: WinterWarState, seat: int) -> float:
    """How far ahead of its rivals a seat can expect to finish. A close rival counts for more than a distant one."""
    expected = expected_hits(state.players, state.discarded_snowballs, seat)
    return sum(tanh((hits - expected[seat]) / 4) for hits in expected)


def _round_is_over(first: WinterWarState, state: WinterWarState, turns: int) -> bool:
    return state.phase != "interfere"


_SEARCH = Search(RULES, _sensible, _round_is_over, _prospects)
