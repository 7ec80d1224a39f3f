"""Deals of the unseen cards, by the thousand, that fit both the rivals' passes and the cards that they chose to play.

To weigh whole hands by ten plays would leave a handful with nearly all the weight. So a rival's earlier acts are summed
up as the probability that it holds each card (an assumed-density filter). Hands are dealt by those probabilities, and
then weighed by its latest play and the passes since.
"""

from collections.abc import Sequence

import numpy as np

from gamenight.games.criteria.bots.judgement import NO_CARD, Array, Cards, Weights, merits, play_features
from gamenight.games.criteria.bots.rollouts import ALL
from gamenight.games.criteria.inference import Act, Beliefs
from gamenight.games.criteria.rules import HAND
from gamenight.games.criteria.schema import CriteriaView
from gamenight.kit import Chance

PLAYS_WEIGHED = 10
"""The latest plays that are evidence, shared between the rivals. Earlier ones say little about the cards still held."""
HANDS_A_PLAY = 800
"""The hands that are tried to learn what one of the earlier plays says about each card."""
TEMPERATURE = 0.1
"""In rounds: a rival is taken to play a card that is this much worse than another e times less often."""
WHIM = 0.1
"""The share of its plays that a rival is taken to pick at random, so that a strange one does not mislead us."""


class Dealer:
    def __init__(self, view: CriteriaView, beliefs: Beliefs, cards: Cards, weights: Weights, rng: Chance) -> None:
        self._view, self._beliefs, self._cards, self._weights = view, beliefs, cards, weights
        self._unseen = np.array(beliefs.unseen, np.intp)
        self._played = [*view.discarded, *(card.id for card in view.table)]
        self._unplayed = [*beliefs.unseen, *(card.id for card in view.hand)]
        # Only a generator's raw bits are promised to be the same in every version of numpy.
        self._bits = np.random.PCG64(int.from_bytes(rng.new_seed()))

    def deal(self, count: int) -> tuple[Array, Array]:
        """Hands by world, seat and place, with the viewer's left empty, and each world's draw pile."""
        hands = np.full((2 * count, max(2, len(self._view.hand_sizes)), HAND), NO_CARD)
        free = np.ones((len(hands), len(self._unseen)), bool)
        for seat in self._beliefs.readings:
            held, likelihood = self._hands_of(seat, free)
            hands[:, seat, : held.shape[1]] = held
            cumulative = np.cumsum(likelihood)
            kept = np.searchsorted(cumulative, (np.arange(len(hands)) + 0.5) / len(hands) * cumulative[-1])
            hands, free = hands[kept], free[kept]
        keys = (self._random(count, len(self._unseen)) | 1) * free[::2]
        order = np.argsort(keys, axis=1, kind="stable")[:, ::-1]
        return hands[::2], self._unseen[order[:, : self._view.draw_pile]]

    def _hands_of(self, seat: int, free: Array) -> tuple[Array, Array]:
        """A hand for each world, taken from its `free` cards, and how likely that makes the seat's latest acts."""
        acts = [act for act in self._beliefs.acts if act.seat == seat]
        plays = [index for index, act in enumerate(acts) if act.kind == "play"]
        weighed = max(1, PLAYS_WEIGHED // (len(self._beliefs.readings) + len(self._unseen) // 100))
        first, last = plays[-weighed - 1] + 1 if len(plays) > weighed else 0, plays[-1] if plays else -1
        size = self._view.hand_sizes[seat] - sum(act.kind == "draw" for act in acts[last + 1 :])

        hands = self._unseen[self._take(size, self._chances(seat, acts[first : last + 1], size), free)]
        likelihood = self._likelihood(acts[last], hands) if plays else np.ones(len(hands))
        for act in acts[last + 1 :]:
            if act.kind == "draw":
                hands = np.hstack([hands, self._unseen[self._take(1, np.full(len(self._unseen), 0.5), free)]])
            else:
                could_play = self._cards.legal(hands, self._demanded(act)).any(axis=1)
                likelihood = np.where(could_play, self._beliefs.passes_by_choice(seat), 1) * likelihood
        return hands, likelihood

    def _chances(self, seat: int, acts: Sequence[Act], size: int) -> Array:
        """For each unseen card, the probability that it is one of the `size` that the seat kept at the last act.

        That act is a play, and what it says is left out.
        """
        # The seat might then have held any unseen card, or one that it has played since. The next of those is the last.
        played = [act.card for act in acts if act.kind == "play"]
        hidden, unseen = np.array([*self._unseen, *played[::-1]], np.intp), len(self._unseen)
        size += len(played) - sum(act.kind == "draw" for act in acts)
        chances = _summing_to(size, np.full(len(hidden), 0.5))
        for act in acts[:-1]:
            if act.kind == "draw":
                chances, size = chances + (1 - chances) / max(1, len(hidden) - size), size + 1
            elif act.kind == "pass":
                playable = self._cards.legal(hidden, self._demanded(act))
                chances = _after_a_pass(chances, playable, self._beliefs.passes_by_choice(seat))
            else:
                hidden, size = hidden[:-1], size - 1
                chances = _summing_to(size, chances[:-1])
                chances = _times_odds(chances, self._evidence(act, hidden, chances, size))
            chances = _summing_to(size, chances)
        return _summing_to(size - bool(played), chances[:unseen])

    def _evidence(self, play: Act, hidden: Array, chances: Array, size: int) -> Array:
        """For each hidden card, how much likelier the play is if the card is one of the `size` kept than if not."""
        # A card that was played soon after was probably there already, and explains the play better than a guess.
        plays_later, hindsight = np.arange(len(hidden) - len(self._unseen), 0, -1), np.ones(len(hidden))
        hindsight[len(self._unseen) :] = np.maximum(1, (len(hidden) - size) / plays_later)
        free = np.ones((HANDS_A_PLAY, len(hidden)), bool)
        places = self._take(size, _summing_to(size, _times_odds(chances, hindsight)), free)
        likelihood = self._likelihood(play, hidden[places])
        likelihood = likelihood / likelihood.mean()
        times = np.bincount(places.ravel(), minlength=len(hidden))
        total = np.bincount(places.ravel(), likelihood.repeat(size), len(hidden))
        # Five average hands on each side keep a card that was seldom dealt from looking important by luck.
        ratios: Array = (total + 5) / (times + 5) * (HANDS_A_PLAY - times + 5) / (HANDS_A_PLAY - total + 5)
        return ratios

    def _likelihood(self, play: Act, kept: Array) -> Array:
        """For each row of cards, the probability that a rival would keep them and make this play."""
        cards, count = self._cards, len(kept)
        if play.table is None:
            return np.ones(count)
        hands = np.vstack([np.full(count, play.card), kept.T])
        legal = cards.legal(hands, self._demanded(play))
        playable = np.bitwise_and.reduce(cards.followers[list(play.table)], initial=ALL)
        unplayed = np.bitwise_or.reduce(cards.bit[[*self._unplayed, *self._played[self._played.index(play.card) :]]])
        rivals = len(self._beliefs.readings)
        features = play_features(cards, hands, legal, np.full(count, playable), np.full(count, unplayed), rivals)
        merit = merits(self._weights, features, legal)
        odds = np.exp((merit - merit.max(axis=0)) / TEMPERATURE)
        likelihood: Array = (1 - WHIM) * odds[0] / odds.sum(axis=0) + WHIM / legal.sum(axis=0)
        return likelihood

    def _demanded(self, act: Act) -> Array:
        demanded: Array = np.bitwise_or.reduce(self._cards.demands[list(act.table or ())])
        return demanded

    def _take(self, size: int, chances: Array, free: Array) -> Array:
        """Take so many places out of each row of `free`, each about as often as its chance (Pareto sampling)."""
        luck = self._random(*free.shape) + np.float32(0.5)
        keys = luck / (2**16 - luck) * (chances / (1 - chances)).astype(np.float32) * free
        rows, places = np.arange(len(free)), np.empty((len(free), size), np.intp)
        for card in range(size):
            places[:, card] = place = keys.argmax(axis=1)
            keys[rows, place], free[rows, place] = 0, False
        return places

    def _random(self, rows: int, columns: int) -> Array:
        """Numbers below 2 ** 16."""
        numbers: Array = self._bits.random_raw(rows * columns // 4 + 1).view(np.uint16)[: rows * columns]
        return numbers.reshape(rows, columns)


def _after_a_pass(chances: Array, playable: Array, by_choice: float) -> Array:
    """A pass that was forced rules out the playable cards. That it was forced is less likely the more there are."""
    forced = (1 - by_choice) * (1 - chances[playable].sum() / chances.sum()) ** chances.sum()
    return np.where(playable, by_choice / (by_choice + forced), 1) * chances


def _times_odds(chances: Array, factor: Array | float) -> Array:
    changed: Array = chances * factor / (chances * factor + 1 - chances)
    return changed


def _summing_to(size: int, chances: Array) -> Array:
    """Scale all the odds alike until the chances add up to about a hand's size. None becomes 0 or 1."""
    for _ in range(4):
        chances = chances.clip(1e-4, 0.98)
        total, count = chances.sum(), len(chances)
        chances = _times_odds(chances, (size + 0.01) / (total + 0.01) * (count - total + 0.01) / (count - size + 0.01))
    return chances.clip(1e-4, 0.98)
