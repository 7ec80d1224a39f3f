"""Winter War's house bots."""

from functools import lru_cache
from math import exp

from msgspec.structs import replace

from service.domain.chance import Chance
from service.domain.games.winter_war import felt, fight, odds
from service.domain.games.winter_war.rules import DECLINE, DUCK, GATHER, WinterWar
from service.domain.games.winter_war.state import WinterWarState
from service.domain.games.winter_war.wire import (
    Card,
    WinterWarBuddy,
    WinterWarChoice,
    WinterWarInterfere,
    WinterWarMove,
    WinterWarPlayer,
    WinterWarSnowball,
    WinterWarView,
    WinterWarYellowSnowball,
)

RULES = WinterWar()
SNOWBALL = 0.75
"""The hits that a snowball in hand is worth."""


def greedy(view: WinterWarView, rng: Chance) -> WinterWarMove:
    """Ducks while it can, throws at its closest rivals, and interferes when that is worth the risk of a window."""
    assert view.seat is not None
    state = RULES.imagine(view, rng)
    return _with_ally(state, view.seat, _sensible(state, view.seat, rng))


def _sensible(state: WinterWarState, seat: int, rng: Chance) -> WinterWarMove:
    if state.phase == "buddy":
        return WinterWarBuddy(_kindest(state, seat))
    if state.phase == "interfere":
        return _interference(state, seat)
    me = state.players[seat]
    if fight.must_gather(me):
        return GATHER
    threatened = any(fight.has_snowballs(player) for player in state.players if player != me)
    if me.ducks and (threatened or not fight.has_snowballs(me)):
        return DUCK
    throw = WinterWarYellowSnowball if me.yellow_snowballs else WinterWarSnowball
    return throw(*_aims(state, seat, rng)[0])


def _rivalry(state: WinterWarState, seat: int) -> list[float]:
    """What a hit on each seat is worth, if one on myself costs 1. Seats just ahead of me matter most."""
    mine = state.players[seat].hits
    weights = [exp(-((player.hits - mine + 1) ** 2) / 18) + 0.01 for player in state.players]
    weights[seat] = 0
    total = sum(weights)
    return [weight / total for weight in weights]


def _aims(state: WinterWarState, seat: int, rng: Chance) -> list[tuple[int, int]]:
    """Each target with how far short to aim at it, the best first."""
    area, aims = state.players[seat].area, []
    for target, worth in enumerate(_rivalry(state, seat)):
        if target != seat:
            rival = state.players[target]
            apart = odds.areas_apart(area, rival.area)
            gain, short = _best_aim(apart, _likely_card(rival), rival.stunned, round(worth, 1), state.options.shake)
            aims.append((gain * worth * (1 + rng.uniform() / 2), target, short))
    return [(target, short) for _, target, short in sorted(aims, reverse=True)]


def _likely_card(player: WinterWarPlayer) -> Card | None:
    if fight.must_gather(player):
        return "gather"
    return "duck" if player.ducks else None


@lru_cache(maxsize=4096)
def _best_aim(areas_apart: int, card: Card | None, stunned: bool, worth: float, shake: int) -> tuple[float, int]:
    """The chance of a hit, and how far short to aim, when the +2 is weighed against the window."""
    plain, with_bonus = (odds.hit_chance(card, stunned, bonus) for bonus in (0, fight.AREA_BONUS))
    aims = []
    for short in range(0, felt.MAX_SHORT + 1, 20):
        in_area, window = odds.landing(areas_apart, short, shake)
        hit = in_area * with_bonus + (1 - in_area - window) * plain
        aims.append((hit * worth - window, hit, short))
    return max(aims)[1:]


def _interference(state: WinterWarState, seat: int) -> WinterWarMove:
    """Roll at the odd die for which the snowball denied most outweighs the window, if there is one."""
    odd = [index for index, die in enumerate(state.dice) if fight.gathers_a_snowball(die)]
    if len(odd) > state.discarded_snowballs:
        return DECLINE
    # The gatherer's snowball may as well hit one of my rivals as me.
    harm = SNOWBALL * _rivalry(state, seat)[state.gatherers[0]] / (len(state.players) - 1)
    best: tuple[float, WinterWarMove] = (0, DECLINE)
    for index in odd:
        strikes, stays, window = odds.interference(state.players[seat].area, state.dice[index], state.options.shake)
        if (gain := strikes * (1 - stays / 2) * harm - window) > best[0]:
            best = gain, WinterWarInterfere(index)
    return best[1]


def _kindest(state: WinterWarState, seat: int, target: int | None = None) -> int:
    """A seat that calls me its ally, or failing that the one that has hit me least."""
    friends = [pact.seat for pact in state.alliances if pact.ally == seat]
    grudges = [hit.by for hit in state.tally if hit.seat == seat]
    others = [other for other in state.seats_from(seat)[1:] if other != target]
    return min(others, key=lambda other: (other not in friends, grudges.count(other)))


def _with_ally(state: WinterWarState, seat: int, move: WinterWarMove) -> WinterWarMove:
    """Once it has been hit, a bot looks for a friend: in secret, until the feeling is returned."""
    if not isinstance(move, WinterWarChoice) or len(state.players) == 2 or not state.players[seat].hits:
        return move
    ally = _kindest(state, seat, getattr(move, "target", None))
    returned = any((pact.seat, pact.ally) == (ally, seat) for pact in state.alliances)
    return replace(move, ally=ally, secret=not returned)
