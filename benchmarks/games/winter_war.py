"""The figures on Winter War's page, other than the ladder."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from benchmarks.games.tables import Habit, fair_shares, greedy, listed, main, ranks, scored, steps, tag, try_habits
from gamenight import arena, engine

RULESET = "winter-war"


def seats() -> None:
    games = 1000
    for count in range(2, 7):
        results, seen = [], Counter[str]()
        for deal in range(games):
            for before, move, after in steps(RULESET, [greedy] * count, deal):
                seen[tag(move)] += 1
                if getattr(move, "ally", None) is not None:
                    seen["secret ally" if move.secret else "open ally"] += 1
                if tag(move) in ("interfere", "decline") and any(die.value % 2 for die in before.view(None).dice):
                    seen["facing an odd die"] += 1
                seen.update(outcome for event in after.events for outcome in _outcomes(event))
            results.append(ranks(after))
        print(f"{count} greedy seats, {games} games: wins as a multiple of a fair share: {fair_shares(results)}")
        print(f"  interferes with {seen['interfere'] / seen['facing an odd die']:.0%} of gathers that show an odd die")
        print("  a game:", ", ".join(f"{name} {times / games:.2f}" for name, times in sorted(seen.items())))


def _outcomes(event: Any) -> list[str]:
    match tag(event):
        case "snowball_thrown":
            outcome = f"throw {event.throw.outcome}"
            return [outcome, "throw +2"] if event.throw.bonus else [outcome]
        case "gather_die_rolled":
            return [] if event.die.lies == "circle" else ["void die"]
        case "interfered":
            happened = {"struck": event.struck, "knocked out": event.die.lies != "circle"}
            return [name for name, did in happened.items() if did] + ["d20 window"] * event.windows
    return []


def habits() -> None:
    def always(kind: str) -> Habit:
        return lambda view, usual: listed(view, kind)

    def aiming(short: int) -> Habit:
        return lambda view, usual: replace(usual, short=short) if hasattr(usual, "short") else None

    def interfering(view: Any, usual: Any) -> Any:
        moves = [move for move in view.legal_moves if tag(move) == "interfere"]
        return max(moves, key=lambda move: view.dice[move.die].value % 2, default=None)

    tried = {f"Always {kind}": always(kind) for kind in ("snowball", "duck", "gather", "decline")}
    tried |= {"Always interfere": interfering, "Always 0 mm short": aiming(0), "Always 200 mm short": aiming(200)}
    try_habits(RULESET, tried, deals=500)


def script(cards: str) -> Callable[[Any], Any]:
    """A bot that plays these cards in the first rounds whatever it sees, and then as `greedy`.

    A card is its initial. Snowballs go to the seat that is least hit.
    """

    def choose(view: Any) -> Any:
        card = cards[view.round_ - 1 : view.round_] if view.phase == "choose" else ""
        fitting = [move for move in view.legal_moves if move.type_[0] == card]
        scripted = min(fitting, key=lambda move: view.players[getattr(move, "target", 0)].hits, default=None)
        if scripted and card in ("s", "y"):
            return engine.to_json(scripted) | {"short": 60}
        return scripted or engine.house_move("greedy", view, seed=0)

    return choose


def challengers() -> None:
    """Blind scripts. The last is made for `expert`: it ducks as `greedy` does until `expert` relies on that."""
    for cards in "sssgsg", "dsssgg", "ddddsg":
        for rival in "greedy", "expert":
            result = arena.compare(RULESET, [script(cards), rival], games=400)
            print(f"{cards} against {rival}: {scored(result)}", flush=True)


def crowd_challengers() -> None:
    """Blind openings for four seats, which a beam search found on the model that `expert` trains on."""
    for cards in "ysgdgdddd", "syssggsss", "sggydddd":
        for rival in "greedy", "expert":
            result = arena.compare(RULESET, [script(cards), rival], games=400, contest=True)
            print(f"{cards} against {rival}: {scored(result)}", flush=True)


if __name__ == "__main__":
    main(__doc__, seats, habits, challengers, crowd_challengers)
