"""Positions and loaded dice for Winter War's tests."""

from msgspec.structs import replace

from gamenight.games.winter_war.schema import WinterWarDie
from gamenight.kit.chance import Chance
from service.domain.games import RULESETS

RULES = RULESETS["winter-war"]
EMPTY = {"snowballs": 0, "yellow_snowballs": 0, "ducks": 0, "gathers": 0}


class Loaded(Chance):
    """Each kind of draw comes from its list. After that a die shows 2, a hand is steady and a run is its shortest.

    Dice are rolled in this order: defences by seat, the throwers' d20s, the gatherer's three. A tossed die takes two
    shakes, x and y in millimetres; an interfering d20 takes one, then its run-on, then the push if it strikes.
    """

    def __init__(self, rolls=(), shakes=(), runs=()):
        self.rolls, self.shakes, self.runs = iter(rolls), iter(shakes), iter(runs)

    def roll(self, faces):
        value = next(self.rolls, 2)
        assert 1 <= value <= faces
        return value

    def shake(self, sigma):
        return next(self.shakes, 0)

    def between(self, low, high):
        value = next(self.runs, low)
        assert low <= value <= high
        return value


def table(*seats, options=None, **fields):
    """A new game, with these changes to each seat. Two seats face each other: seat 0 at the top, (0, -355)."""
    state = RULES.setup(len(seats), RULES.parse_options(options or {}), Loaded())
    players = tuple(replace(player, **changes) for player, changes in zip(state.players, seats, strict=True))
    return replace(state, players=players, **fields)


def gathering(*dice, seats=2, discarded=9):
    """Seat 0 has just rolled these (value, x, y), and has no snowballs."""
    rolled = tuple(WinterWarDie(12, *die, "circle" if abs(complex(*die[1:])) <= 152 else "felt") for die in dice)
    others = [{}] * (seats - 1)
    return table(
        {"snowballs": 0}, *others, phase="interfere", gatherers=(0,), dice=rolled, discarded_snowballs=discarded
    )


def play(state, *moves, **draws):
    """Check and apply one move for each seat to move, in seat order."""
    moves = dict(zip(RULES.to_move(state), moves, strict=True))
    for seat, move in moves.items():
        RULES.check(state, seat, move)
    return RULES.apply(state, moves, Loaded(**draws))


def hits(state):
    return [player.hits for player in state.players]


def only(events, kind):
    return [event for event in events if isinstance(event, kind)]


def on_the_podium(player):
    """A game on the server in which this player holds three seats, and seat 2, never thrown at, is to name a buddy."""
    game = player.create(player, player, player, ruleset=RULES.id, options={"shake": 0}, seed=1)
    while (game := player.read(game, seat=game["to_move"][0]))["view"]["phase"] != "buddy":
        move = next(it for it in game["view"]["legal_moves"] if it.get("target") != 2 and it["type"] != "interfere")
        game = player.play(game, move).raise_for_status().json()
    return game
