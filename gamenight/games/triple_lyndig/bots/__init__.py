"""Triple Lyndig's house bots. They work on a state imagined from their view."""

from collections.abc import Sequence

from gamenight.games.triple_lyndig import ice, rink
from gamenight.games.triple_lyndig.bots.card_values import Hand, Odds, expected_points, routine, stance_of, usual_value
from gamenight.games.triple_lyndig.bots.flick_estimates import (
    FINE_AIMS,
    PLAIN_AIMS,
    Shot,
    best_plan,
    flags_worth,
    meeting_zones,
    open_zones,
    plans,
    shots_at,
)
from gamenight.games.triple_lyndig.bots.obstacle_throws import likely_plan, sensible_throw, throws_to_try
from gamenight.games.triple_lyndig.cards import CARDS, COMMITTED, Card, in_order
from gamenight.games.triple_lyndig.moves import REST, STAND, default_move
from gamenight.games.triple_lyndig.rules import TripleLyndig
from gamenight.games.triple_lyndig.schema import (
    LyndigCommit,
    LyndigDiscard,
    LyndigFlick,
    LyndigMove,
    LyndigPerform,
    LyndigStart,
    LyndigView,
)
from gamenight.games.triple_lyndig.state import LyndigState
from gamenight.kit import Chance, Search, put

RULES = TripleLyndig()
FLICK_TRIALS, THROW_TRIALS = 96, 48
_USUAL_LEAD = 6
"""The points of the card that a multiplier is likely to be spent on."""
_WORTH_KEEPING = frozenset(id for id, card in CARDS.items() if card.kind == "multiplier" or card.values["perfect"] >= 8)


def greedy(view: LyndigView, rng: Chance) -> LyndigMove:
    """Commit the cards that suit one zone, aim past what is in the way, and flick again when it is worth a flag."""
    return _sensible_move(RULES.imagine(view, rng), view.to_play or 0, rng)


def search(view: LyndigView, rng: Chance) -> LyndigMove:
    """Compare every choice of five cards, discard to draw better ones, and simulate flicks and throws."""
    state = RULES.imagine(view, rng)
    if view.phase == "commit":
        return _best_commit(state, [move for move in view.legal_moves if isinstance(move, LyndigCommit)])
    if view.phase == "flick":
        return _SEARCH.best(view, _flicks_to_try(state), rng, FLICK_TRIALS)
    if view.phase == "heckle":
        return _SEARCH.best(view, throws_to_try(state), rng, THROW_TRIALS)
    if view.phase == "discard":
        return _thorough_discard(state)
    return _sensible_move(state, state.to_play, rng)


def expert(view: LyndigView, rng: Chance) -> LyndigMove:
    """Value every flick under shake by the cards, the second tries and the turns to come. `planner` has the parts."""
    from gamenight.games.triple_lyndig.bots.planner import flicks, hands, throws

    state = RULES.imagine(view, rng)
    match view.phase:
        case "commit":
            return hands.commit(state, [move for move in view.legal_moves if isinstance(move, LyndigCommit)])
        case "heckle":
            return throws.throw(state)
        case "flick":
            return flicks.flick_or_stand(state)
        case "discard":
            return hands.discard(state)
    return _sensible_move(state, state.to_play, rng)


def _sensible_move(state: LyndigState, seat: int, rng: Chance) -> LyndigMove:
    match state.phase:
        case "start":
            return LyndigStart(rng.choice((3, 5)))
        case "commit":
            return max((_five_for(state, odds) for odds in _odds_by_zone(state)), key=lambda choice: choice[0])[1]
        case "heckle":
            return sensible_throw(state)
        case "flick":
            zones = meeting_zones(state)  # With only one to choose from, it is worth taking finer aim.
            plan = best_plan(state, _committed(state), zones, FINE_AIMS if len(zones) == 1 else PLAIN_AIMS)
            return _flick(state, plan.shots[state.performer]) if plan else default_move(state)
        case "perform":
            return _next_card(state)
    return LyndigDiscard(tuple(card for card in state.cards[state.performer].held if card not in _WORTH_KEEPING))


# Cards


def _committed(state: LyndigState) -> tuple[Hand, ...]:
    return tuple(cards.committed for cards in state.cards)


def _odds_by_zone(state: LyndigState) -> list[list[Odds]]:
    return [[shots_at(state, puck, zone, PLAIN_AIMS)[0].odds for puck in state.pucks] for zone in open_zones(state)]


def _five_for(state: LyndigState, odds: Sequence[Odds]) -> tuple[float, LyndigCommit]:
    """The five cards that promise most in one zone, each judged by itself."""
    mine, hands = state.performer, [cards.committed or cards.held for cards in state.cards]
    merits = []
    for place, card in enumerate(hands[mine]):
        merit = usual_value(card, odds[mine])
        matched = len(hands) == 2 and hands[mine][:place].count(card) < hands[1 - mine].count(card)
        if CARDS[card].kind == "multiplier":
            merit *= _USUAL_LEAD
        else:
            merit *= matched + (mine == 0)
        merits.append((merit, card))
    five = sorted(merits, reverse=True)[:COMMITTED]
    return sum(merit for merit, _ in five), LyndigCommit(in_order(card for _, card in five))


def _best_commit(state: LyndigState, commits: Sequence[LyndigCommit]) -> LyndigCommit:
    """The five cards that do best in the two best zones, since obstacles may close one. Good cards cost extra."""
    hands, by_zone = tuple(cards.committed or cards.held for cards in state.cards), _odds_by_zone(state)
    thrift = 1.0 if state.flags_left >= 2 * len(hands) else 0.0

    def promise(commit: LyndigCommit) -> float:
        *_, second, best = sorted(expected_points(put(hands, state.performer, commit.cards), odds) for odds in by_zone)
        return 0.7 * best + 0.3 * second - thrift * sum(card in _WORTH_KEEPING for card in commit.cards)

    return max(commits, key=promise)


def _thorough_discard(state: LyndigState) -> LyndigDiscard:
    """Keep only the Partner's multipliers and the Skater's best moves, since each card kept is one fewer drawn."""

    def is_kept(card: Card) -> bool:
        return card.kind == "multiplier" if state.performer else card.kind == "move" and card.values["perfect"] >= 10

    return LyndigDiscard(tuple(id for id in state.cards[state.performer].held if not is_kept(CARDS[id])))


def _next_card(state: LyndigState) -> LyndigMove:
    hands, stances = _committed(state), (stance_of(state.pucks[0]), stance_of(state.pucks[-1]))
    answers = hands[1] if len(hands) == 2 else ()
    if state.performer == 0:
        card = next((figure.lead for figure in routine(hands[0], answers, *stances)), None)
    else:
        lead = state.played[-1].card
        card = next(figure.answer for figure in routine((lead, *hands[0]), answers, *stances) if figure.lead == lead)
    return LyndigPerform(card) if card else REST


# Flicks


def _flick(state: LyndigState, shot: Shot | None) -> LyndigMove:
    puck = state.pucks[state.performer]
    return LyndigFlick(*ice.aim(puck.x, puck.y, shot.x, shot.y)) if shot else STAND


def _flicks_to_try(state: LyndigState) -> list[LyndigMove]:
    """The best plans' shots, finely aimed, and the next best aims of the best plan."""
    best = sorted(plans(state, _committed(state), meeting_zones(state), FINE_AIMS), key=lambda plan: -plan.worth)[:3]
    if not best:
        return [default_move(state)]
    shots = [plan.shots[state.performer] for plan in best if plan.worth > best[0].worth - 6]
    if shots[0]:
        shots += shots_at(state, state.pucks[state.performer], best[0].zone, PLAIN_AIMS)[:3]
    return list(dict.fromkeys(_flick(state, shot) for shot in shots))


# Search


def _promise(state: LyndigState, seat: int) -> float:
    """What the team on the ice can expect after a trial's one move. A watcher wants it small."""
    if state.phase in ("start", "over"):
        return next(skate.bonus for skate in reversed(state.performances) if skate.bonus is not None)
    if seat not in state.team:
        plan = likely_plan(state)
        return -plan.worth if plan else 0.0
    if state.phase == "flick":
        zones = [zone for zone in open_zones(state) if any(puck.zone == zone for puck in state.pucks)]
        if plan := best_plan(state, _committed(state), zones or open_zones(state)):
            return plan.worth
    cards = expected_points(_committed(state), [[(1.0, stance_of(puck))] for puck in state.pucks])
    later = flags_worth(rink.flags_by_zone(state.flags), state.flags_left, len(state.team))
    return later + (cards if state.phase == "perform" else 0)


_SEARCH: Search[LyndigState, LyndigMove] = Search(RULES, _sensible_move, lambda first, now, turns: True, _promise)
