"""Criteria's house bots."""

import math
from collections.abc import Sequence

from gamenight.games.criteria.deck import Pack
from gamenight.games.criteria.rules import PASS, Criteria
from gamenight.games.criteria.schema import CriteriaMove, CriteriaPlay, CriteriaView
from gamenight.games.criteria.state import CriteriaState, TableSetup
from gamenight.kit import Chance, Event, Search, WithEvents

RULES = Criteria()
EFFORT = 1400
"""The search's budget for each candidate move. It pays for 350 trials for two seats."""
LONGEST_TRIAL = 8
"""A trial stops after this many turns for each seat. Only a deck whose cards nearly all match runs that long."""
CARDS_A_ROUND = 5
WORTH_OF_THE_LEAD = 0.22
"""In rounds: what the seat that leads an empty table goes on to gain, on average, between two `greedy` bots."""


def greedy(view: CriteriaView, rng: Chance) -> CriteriaMove:
    """The card that leaves most of my hand playable. It never passes by choice."""
    plays = [move for move in view.legal_moves if isinstance(move, CriteriaPlay)]
    return _keep_most_playable(TableSetup(len(view.hand_sizes), view.options).pack, plays)


def search(view: CriteriaView, rng: Chance) -> CriteriaMove:
    """Deals the unseen cards many ways, and plays each move on in `greedy`'s manner until a round is won."""
    seats, favourite = len(view.hand_sizes), greedy(view, rng)
    candidates = [favourite, *(move for move in view.legal_moves if move != favourite)]
    cost = max(2, seats) + len(TableSetup(seats, view.options).pack.cards) // 32
    trials = EFFORT * len(candidates) // cost
    return Search(RULES, _play_greedily, _round_is_won, _prospects).best(view, candidates, rng, trials)


@WithEvents
def expert(view: CriteriaView, rng: Chance, events: Sequence[Event]) -> CriteriaMove:
    """Infers the rivals' hands from their play, plays on by a learned policy, and solves the end of a game for two."""
    if len(view.legal_moves) == 1:
        return view.legal_moves[0]
    from gamenight.games.criteria.bots.lookahead import best_move  # it loads numpy, which most processes never need

    return best_move(view, rng, events)


def _keep_most_playable(pack: Pack, plays: Sequence[CriteriaPlay]) -> CriteriaMove:
    if len(plays) < 2:
        return plays[0] if plays else PASS
    mine = [play.card for play in plays]

    def merit(play: CriteriaPlay) -> tuple[int, int]:
        card = pack.cards[play.card]
        if card.kind == "product":
            return 2, len(pack.legal_plays(mine, (card.id,)))
        # A blank wins a round that no product could, so it is kept for that. A RESET only saves a round from loss.
        return (0, 0) if card.kind == "reset" else (1, -(card.rank or 0))

    return max(plays, key=merit)


def _play_greedily(state: CriteriaState, seat: int, rng: Chance) -> CriteriaMove:
    pack = state.terms.pack
    return _keep_most_playable(pack, pack.legal_plays(state.hands[seat], state.table))


def _round_is_won(first: CriteriaState, state: CriteriaState, turns: int) -> bool:
    if state.table:
        return turns >= LONGEST_TRIAL * state.terms.seats
    return _tallies(state) != _tallies(first)


def _tallies(state: CriteriaState) -> tuple[object, ...]:
    return state.rounds_won, state.tiebreak_rounds_won, state.committee_rounds_won


def _prospects(state: CriteriaState, me: int) -> float:
    """The share of my rivals that I can expect to beat. A margin is worth more as the cards run out."""
    alone = state.terms.seats == 1
    won: list[float] = list(state.rounds_won)
    if alone:
        won.append(state.committee_rounds_won)
    if state.phase in ("tiebreak", "over"):
        for seat, rounds in enumerate(state.tiebreak_rounds_won):
            won[seat] += rounds / 100
    elif not alone:
        won[state.leader] += WORTH_OF_THE_LEAD
    mine = won.pop(me)
    if not state.pile and state.phase != "last_round":
        return sum((mine > theirs) + (mine == theirs) / 2 for theirs in won) / len(won)
    doubt = math.sqrt(max(1, len(state.pile)) / CARDS_A_ROUND)
    return sum(1 + math.tanh(0.85 * (mine - theirs) / doubt) for theirs in won) / (2 * len(won))
