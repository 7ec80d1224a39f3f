"""The usual choice of card, and a forecast of the hits that each seat takes if all keep to it."""

from functools import lru_cache

from msgspec.structs import replace

from gamenight.games.winter_war import fight, odds
from gamenight.games.winter_war.schema import Card, WinterWarPlayer

SNOWBALL_WORTH = 0.75
"""The hits that one snowball is worth."""
GATHERED = (0, 0.8, 1.25, 1.35)
"""The snowballs that a gather finds on average, in a discard pile of none, one, two and more."""


def usual_card(me: WinterWarPlayer, players: tuple[WinterWarPlayer, ...]) -> Card | None:
    """Duck while anybody can throw at me, then throw, and gather when I must."""
    if fight.must_gather(me):
        return "gather"
    if not fight.has_snowballs(me):
        return "duck" if me.ducks else None
    if me.ducks and sum(map(fight.has_snowballs, players)) > 1:
        return "duck"
    return "yellow_snowball" if me.yellow_snowballs else "snowball"


def expected_hits(players: tuple[WinterWarPlayer, ...], pile: int, me: int) -> list[float]:
    """The hits with which each seat can expect to finish, if each throw is shared evenly between the rivals."""
    to_come = _hits_to_come(tuple([replace(player, hits=0) for player in players]), pile, me)
    return [player.hits + more for player, more in zip(players, to_come, strict=True)]


@lru_cache(maxsize=1024)
def _hits_to_come(players: tuple[WinterWarPlayer, ...], pile: int, me: int) -> list[float]:
    """The further hits that each seat can expect.

    To keep hands whole, a gather finds exactly one snowball. The difference from the average counts as thrown at once.
    """
    rivals = len(players) - 1
    hits, stuns = [0.0] * len(players), [float(player.stunned) for player in players]
    while any(fight.has_snowballs(player) or player.gathers for player in players):
        cards = [usual_card(player, players) for player in players]
        if players[me].gathers and players[me].snowballs and all(card == "duck" for card in cards):
            # A duck is wasted while nobody throws, and a gather costs nothing once there is something to gather.
            cards[me] = "gather" if pile >= 2 else "snowball"
        pile += cards.count("snowball")
        spare = (GATHERED[min(pile, 3)] - 1) * SNOWBALL_WORTH
        for seat, card in enumerate(cards):
            others = cards[:seat] + cards[seat + 1 :]
            yellows, stun = others.count("yellow_snowball"), stuns[seat]
            chance = (1 - stun) * _hit_chance(card, False) + stun * _hit_chance(card, True)
            hits[seat] += ((yellows + others.count("snowball")) * chance + others.count("gather") * spare) / rivals
            stuns[seat] = 1 - (1 - chance / rivals) ** yellows
        players, pile = tuple(map(_after, players, cards)), max(0, pile - cards.count("gather"))
    return hits


def _hit_chance(card: Card | None, stunned: bool) -> float:
    """The probability of a hit on a seat that plays this card. A careful throw earns the bonus one time in three."""
    return (2 * odds.hit_chance(card, stunned, 0) + odds.hit_chance(card, stunned, fight.AREA_BONUS)) / 3


def _after(player: WinterWarPlayer, card: Card | None) -> WinterWarPlayer:
    player = fight.discard(player, card)
    return replace(player, snowballs=player.snowballs + 1) if card == "gather" else player
