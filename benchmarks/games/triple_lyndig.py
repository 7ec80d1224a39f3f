"""The figures on Triple Lyndig's page, other than the ladder."""

from collections import Counter
from statistics import mean
from typing import Any

from msgspec.structs import replace

from benchmarks.games.tables import Habit, fair_shares, greedy, house, listed, main, play, ranks, steps, tag, try_habits

RULESET = "triple-lyndig"
BOTS = ("greedy", "search", "expert")
CLOCKWISE = {0: 1, 1: 2, 2: 5, 5: 4, 4: 3, 3: 0}


def seats() -> None:
    """The running order is drawn, so what could be unfair is a place in it."""
    for count, options, deals in (4, {}, 200), (3, {"singles": True}, 200):
        by_seat, by_place = [], []
        for deal in range(deals):
            game = play(RULESET, [greedy] * count, deal, options)
            by_seat.append([ranks(game)[side[0]] for side in game.sides])
            by_place.append([ranks(game)[skate.team[0]] for skate in game.view(None).performances])
        print(f"{count} greedy seats, options {options}, {deals} games: wins as a multiple of a fair share")
        print(f"  by side: {fair_shares(by_seat)}; by place in the running order: {fair_shares(by_place)}")


def performances() -> None:
    """What happens in an average performance by a `greedy` pair."""
    skates, seen = [], Counter[str]()
    for deal in range(200):
        for _, move, game in steps(RULESET, [greedy] * 4, deal):
            seen.update([getattr(move, "obstacle", tag(move)), *(it for e in game.events for it in _outcomes(e))])
        skates += game.view(None).performances
    cards, bonus = mean(sum(skate.turn_points) for skate in skates), mean(skate.bonus for skate in skates)
    print(f"{len(skates)} performances: {cards:.0f} points from cards, and a bonus of {bonus:.0f}")
    print("  each:", ", ".join(f"{what} {times / len(skates):.2f}" for what, times in sorted(seen.items())))


def _outcomes(event: Any) -> list[str]:
    match tag(event):
        case "card_played":
            return [f"card {event.play.card}", f"ring {event.play.ring}"]
        case "puck_fell":
            return ["free fall" if event.free else "fall"]
        case "turn_ended":
            return ["turn", f"turn {event.hitch or 'with cards'}"]
    return []


def partners() -> None:
    """How each house bot treats a partner who picks a zone without asking, and stands once on a ring there."""
    for name in BOTS:
        good_flicks = left = scoreless = 0
        for deal in range(20):
            person = deal % 2
            bots = [_person if seat == person else house(name) for seat in range(2)]
            waiting = went_elsewhere = False
            for before, move, game in steps(RULESET, bots, deal):
                pucks = game.view(None).pucks
                if tag(move) == "flick" and before.to_move == (person,):
                    waiting = _is_well_placed(pucks[person], pucks)
                    good_flicks += waiting
                elif tag(move) == "flick" and waiting and pucks[0].zone != pucks[1].zone:
                    went_elsewhere |= _is_well_placed(pucks[1 - person], pucks) and _is_well_placed(
                        pucks[person], pucks
                    )
                for event in game.events:
                    if tag(event) == "turn_ended":
                        left += went_elsewhere
                        scoreless += went_elsewhere and not event.points
                        waiting = went_elsewhere = False
        print(f"{name} went to another zone's rings after {left} of {good_flicks} good flicks; {scoreless} scored 0")


def _is_well_placed(puck: Any, pucks: Any) -> bool:
    return bool(puck.ring) and all(puck.zone != each.began_in for each in pucks)


def _person(view: Any, seed: str) -> Any:
    """Follow a teammate who is well placed, or else go to the next zone clockwise. Play cards as `greedy` does."""
    if view.phase != "flick":
        return greedy(view, seed)
    mine, other = view.pucks[view.seat], view.pucks[1 - view.seat]
    if mine.flicks and _is_well_placed(mine, view.pucks):
        return listed(view, "stand")
    follows = other.flicks and _is_well_placed(other, view.pucks)
    return view.legal_moves[other.zone if follows else CLOCKWISE[mine.began_in]]


def habits() -> None:
    def flicking_on(view: Any, usual: Any) -> Any:
        mine = next((puck for puck in view.pucks if puck.seat == view.seat), None)
        return view.legal_moves[mine.zone] if mine and tag(usual) == "stand" else None

    tried: dict[str, Habit] = {
        "Never throwing an obstacle": lambda view, usual: listed(view, "hold"),
        "Always the listed octopus": lambda view, usual: listed(view, "throw_obstacle"),
        "Never flicking twice": lambda view, usual: listed(view, "stand"),
        "Never standing": flicking_on,
        "Always full speed": lambda view, usual: replace(usual, speed=1800) if tag(usual) == "flick" else None,
        "Always the first five cards": lambda view, usual: listed(view, "commit"),
        "Always keeping the reserve": lambda view, usual: listed(view, "discard"),
        "Always resting": lambda view, usual: listed(view, "rest"),
    }
    try_habits(RULESET, tried, deals=25)


def challengers() -> None:
    """Short bots that try to beat `expert`. Each plays as `expert` does where it has no idea of its own."""

    def knocking(view: Any, usual: Any) -> Any:
        if view.phase != "heckle":
            return None
        puck = view.pucks[view.seat % 2]
        edge, direction = ("top", 900) if puck.zone < 3 else ("bottom", 2700)
        return replace(usual, obstacle="octopus", edge=edge, along=puck.x, direction=direction, speed=1800)

    def have_met(view: Any) -> bool:
        placed = all(puck.flicks and _is_well_placed(puck, view.pucks) for puck in view.pucks)
        return view.phase == "flick" and placed and view.pucks[0].zone == view.pucks[1].zone

    def perfectionist(view: Any, usual: Any) -> Any:
        mine = view.pucks[view.seat % 2] if have_met(view) and tag(usual) == "stand" else None
        return view.legal_moves[mine.zone] if mine and mine.ring != "perfect" else None

    def hoarding(view: Any, usual: Any) -> Any:
        if view.phase != "discard":
            return None
        kept = "triple_lyndig", "lift_and_hold", "throw_her_into_the_air"
        return replace(usual, cards=tuple(card for card in view.hands[view.seat % 2].held if card not in kept))

    tried: dict[str, Habit] = {
        "Knocking the pucks away": knocking,
        "Standing on any ring": lambda view, usual: listed(view, "stand") if have_met(view) else None,
        "Flicking until perfect": perfectionist,
        "Keeping only Triple Lyndigs and multipliers": hoarding,
    }
    try_habits(RULESET, tried, deals=10, rival="expert")


if __name__ == "__main__":
    main(__doc__, seats, performances, partners, habits, challengers)
