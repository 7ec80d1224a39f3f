"""How `expert` chooses: it deals likely worlds, tries each move in all of them, and drops the worse moves in stages."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace

from gamenight.games.criteria.bots import endgame
from gamenight.games.criteria.bots.dealing import Dealer
from gamenight.games.criteria.bots.judgement import NO_CARD, SAMPLE, Array, Cards, trained_weights
from gamenight.games.criteria.bots.rollouts import ALL, Setting, Tables, new_tables
from gamenight.games.criteria.inference import Beliefs
from gamenight.games.criteria.schema import CriteriaMove, CriteriaView
from gamenight.games.criteria.state import CriteriaState, TableSetup
from gamenight.kit import Chance, Event

WORLDS = 2400
"""For two seats and our deck. A bigger table or pack gets fewer, so that a move costs about the same."""
FIRST_STAGE = 0.2
"""The share of the worlds in which every move is tried. The rest go to the moves that may still be the best."""
MOST_TURNS = 110_000
"""Of all the rollouts for one move. The second stage is cut short to fit, as it must be where rounds are long."""
ROUNDS_AHEAD = 2
"""A rollout lasts until this many are won. The second shows what a hand is worth against the rival's likely one."""
DOUBT = 0.05
"""The probability that a rival passes when it could play, until it is caught doing so."""
PLAYS_TO_THE_END = 6
"""With no more than this many cards left to play, a rollout goes on to the end of the game."""
CARDS_A_ROUND = 5


def best_move(view: CriteriaView, rng: Chance, events: Sequence[Event]) -> CriteriaMove:
    assert view.seat is not None
    tables = likely_tables(view, rng, events)
    moves = list(view.legal_moves)
    is_endgame = len(view.hand_sizes) == 2 and view.draw_pile <= endgame.LARGEST_PILE
    if is_endgame and (results := endgame.solve(_as_states(view, tables, rng), moves)):
        # Of moves that are equal against best play, the rollouts pick the one that does best against likely play.
        moves = [move for move, result in zip(moves, results, strict=True) if result == max(results)]
    first, rest = np.split(tables.world, [round(FIRST_STAGE * len(tables.world))])
    prospects, turns = roll_out(view, tables, moves, first)
    behind = prospects[prospects.sum(axis=1).argmax()] - prospects
    close = np.flatnonzero(behind.mean(axis=1) <= 1.5 * behind.std(axis=1) / np.sqrt(len(first)))
    finalists = sorted(close, key=lambda index: behind[index].mean())[:3]
    affordable = (MOST_TURNS - turns) * prospects.size // (max(1, turns) * len(finalists))
    if len(finalists) == 1 or affordable <= 0:
        return moves[int(finalists[0])]
    more, _ = roll_out(view, tables, [moves[index] for index in finalists], rest[:affordable])
    return moves[int(finalists[(prospects[finalists].sum(axis=1) + more.sum(axis=1)).argmax()])]


def likely_tables(view: CriteriaView, rng: Chance, events: Sequence[Event]) -> Tables:
    """This position in each of many worlds."""
    seats, pack = len(view.hand_sizes), TableSetup(len(view.hand_sizes), view.options).pack
    beliefs, mine, table = Beliefs(view, events, DOUBT), [card.id for card in view.hand], [c.id for c in view.table]
    unplayed = [*mine, *beliefs.unseen]
    # Cards that have been played fill up the sample, since the dealer looks back at earlier turns.
    cards = Cards(pack, [*rng.shuffled(unplayed), *table, *reversed(view.discarded)][:SAMPLE])
    weights, count = trained_weights(), 2 * WORLDS // (max(2, seats) + len(unplayed) // 200)
    hands, piles = Dealer(view, beliefs, cards, weights, rng).deal(count)
    hands[:, view.seat, : len(mine)] = mine
    turned_up = view.options.difficulty if seats == 1 else 0
    finish_round = view.options.finish_last_round or view.phase == "tiebreak"
    tables = new_tables(Setting(cards, weights, max(2, seats), piles, finish_round, turned_up), hands, int(ALL))
    tables.unplayed[:] = np.bitwise_or.reduce(cards.bit[unplayed])
    tables.won[:] = _rounds_won(view)
    tables.to_play[:], tables.leader[:] = view.to_play, view.leader
    tables.demanded[:] = np.bitwise_or.reduce(cards.demands[table])
    tables.playable[:] = np.bitwise_and.reduce(cards.followers[table], initial=ALL)
    return tables


def _rounds_won(view: CriteriaView) -> Sequence[int]:
    if len(view.hand_sizes) == 1:
        return view.rounds_won[0], view.committee_rounds_won
    if view.phase == "tiebreak":  # its rounds can never make up for one of the game's
        return [100 * won + extra for won, extra in zip(view.rounds_won, view.tiebreak_rounds_won, strict=True)]
    return view.rounds_won


def _as_states(view: CriteriaView, tables: Tables, rng: Chance) -> Counter[CriteriaState]:
    """The different worlds among these tables, and how often each occurs."""
    state = endgame.RULES.imagine(view, rng)
    hands = [tuple(tuple(sorted(set(hand) - {NO_CARD})) for hand in world) for world in tables.hands.tolist()]
    deals = Counter(zip(hands, map(tuple, tables.setting.piles.tolist()), strict=True))
    return Counter({replace(state, hands=held, pile=pile): times for (held, pile), times in deals.items()})


def roll_out(
    view: CriteriaView, tables: Tables, moves: Sequence[CriteriaMove], worlds: Array, rounds_ahead: int = ROUNDS_AHEAD
) -> tuple[Array, int]:
    """By move and world, the share of its rivals that the seat can expect to beat; and the turns that were played."""
    trials = tables.copies(np.tile(worlds, len(moves)))
    live = np.arange(len(trials.world))
    trials.play(live, np.repeat([getattr(move, "card", NO_CARD) for move in moves], len(worlds)))
    cards_a_play = 1 + trials.setting.turned_up
    turns = trials.play_until(live, sum(_rounds_won(view)) + rounds_ahead, to_the_end=PLAYS_TO_THE_END * cards_a_play)

    rounds = trials.expected_rounds()
    margins = rounds[:, [view.to_play]] - np.delete(rounds, view.to_play, axis=1)
    if trials.setting.turned_up:
        margins = margins - 0.5  # a tie with the Committee is a loss
    # The rounds still to come blur a margin, the more so the more cards there are to play.
    to_come = sum(view.hand_sizes) / 2 if view.phase == "tiebreak" else trials.cards_left * 2 / (1 + cards_a_play)
    blur = np.sqrt(np.broadcast_to(to_come, len(live)) / CARDS_A_ROUND)[:, None]
    beaten = np.where(blur > 0, np.tanh(0.85 * margins / np.maximum(blur, 1e-9)), np.sign(margins))
    shares: Array = (1 + beaten.mean(axis=1).reshape(len(moves), -1)) / 2
    return shares, turns
