"""The plain way to play the cards, and how a game goes if everyone keeps to it."""

from functools import lru_cache

from msgspec.structs import replace

from service.domain.games.winter_war import fight, odds
from service.domain.games.winter_war.wire import Card, WinterWarPlayer

SNOWBALL_WORTH = 0.75
"""In hits."""
SNOWBALLS_A_GATHER = 1.35


def usual_card(me: WinterWarPlayer, players: tuple[WinterWarPlayer, ...]) -> Card | None:
    """Duck while anybody can throw at me, then throw, and gather when I must."""
    if fight.must_gather(me):
        return "gather"
    if not fight.has_snowballs(me):
        return "duck" if me.ducks else None
    if me.ducks and sum(map(fight.has_snowballs, players)) > 1:
        return "duck"
    return "yellow_snowball" if me.yellow_snowballs else "snowball"


def forecast(players: tuple[WinterWarPlayer, ...]) -> list[float]:
    """The hits with which each seat can expect to finish, if each throw is shared evenly between the rivals."""
    to_come = _hits_to_come(tuple([replace(player, hits=0) for player in players]))
    return [player.hits + more for player, more in zip(players, to_come, strict=True)]


@lru_cache(maxsize=1024)
def _hits_to_come(players: tuple[WinterWarPlayer, ...]) -> list[float]:
    """A gather is taken to find one snowball, and the fraction left over to be thrown at once."""
    rivals = len(players) - 1
    hits, stuns = [0.0] * len(players), [float(player.stunned) for player in players]
    while any(fight.has_snowballs(player) or player.gathers for player in players):
        cards = [usual_card(player, players) for player in players]
        for seat, card in enumerate(cards):
            others = cards[:seat] + cards[seat + 1 :]
            yellows, stun = others.count("yellow_snowball"), stuns[seat]
            chance = (1 - stun) * _hit_chance(card, False) + stun * _hit_chance(card, True)
            spare = others.count("gather") * (SNOWBALLS_A_GATHER - 1) * SNOWBALL_WORTH
            hits[seat] += ((yellows + others.count("snowball")) * chance + spare) / rivals
            stuns[seat] = 1 - (1 - chance / rivals) ** yellows
        players = tuple(map(_after, players, cards))
    return hits


def _hit_chance(card: Card | None, stunned: bool) -> float:
    """A careful throw earns the bonus about one time in three."""
    return (2 * odds.hit_chance(card, stunned, 0) + odds.hit_chance(card, stunned, fight.AREA_BONUS)) / 3


def _after(player: WinterWarPlayer, card: Card | None) -> WinterWarPlayer:
    player = fight.discard(player, card)
    return replace(player, snowballs=player.snowballs + 1) if card == "gather" else player
