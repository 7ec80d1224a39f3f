"""Adding up the meetings of an arena."""

from collections import Counter, defaultdict
from math import comb
from statistics import fmean
from typing import Any

from gamenight.arena.deals import ContestTerms, GameSummary, Meeting
from gamenight.arena.statistics import SPRT_BOUND, Tally, Verdict, elo_of


class Results:
    """Bots are numbered as in `ContestTerms.bots`. Meetings must be added in the order of their deals."""

    def __init__(self, terms: ContestTerms, sprt_gain: float | None = None) -> None:
        self.terms = terms
        self.sprt_gain = sprt_gain
        self.names = _distinct_names(terms.bots)
        self.pairs = comb(len(terms.bots), 2)
        self.games = 0
        self.overall = [Tally() for _ in terms.bots]
        """Against all the others together."""
        self.against: dict[tuple[int, int], Tally] = defaultdict(Tally)
        self.records = [Counter[str]() for _ in terms.bots]
        self.moves = [0] * len(terms.bots)
        self.seconds = [0.0] * len(terms.bots)
        self._first_places = [0.0] * terms.seats
        self._deal: list[Meeting] = []

    def add(self, meeting: Meeting) -> None:
        """A deal counts once every pair has played it."""
        self._deal.append(meeting)
        if len(self._deal) < self.pairs:
            return
        scores: dict[int, list[float]] = defaultdict(list)
        for met in self._deal:
            for game in met.games:
                self._count(game)
            for (bot, rival), won in ((met.pair, met.scores), (met.pair[::-1], [1 - s for s in met.scores])):
                scores[bot] += won
                self.against[bot, rival].add(fmean(won))
                self.records[bot].update("wins" if s > 0.5 else "losses" if s < 0.5 else "draws" for s in won)
        for bot, tally in enumerate(self.overall):
            tally.add(fmean(scores[bot]))
        self._deal.clear()

    def _count(self, game: GameSummary) -> None:
        self.games += 1
        for seat, bot in enumerate(game.lineup):
            self.moves[bot] += game.moves[seat]
            self.seconds[bot] += game.cpu_seconds[seat]
            self._first_places[seat] += (game.ranks[seat] == 1) / game.ranks.count(1)
        for fault in game.faults:
            self.records[fault.bot]["faults"] += 1

    @property
    def deals(self) -> int:
        return self.overall[0].deals

    @property
    def seat_shares(self) -> list[float]:
        """Each seat's share of the first places. Seats that share one, as teammates do, split it."""
        return [firsts / max(1, self.games) for firsts in self._first_places]

    @property
    def verdict(self) -> Verdict:
        """What the sequential test says of the first bot."""
        return self.overall[0].verdict(self.sprt_gain) if self.sprt_gain else "undecided"

    def to_json(self, seconds: float) -> dict[str, Any]:
        """The same terms always give the same JSON, apart from `seconds`."""
        gain, bots = self.sprt_gain, range(len(self.names))
        return {
            "ruleset": self.terms.ruleset,
            "seats": self.terms.seats,
            "seed": self.terms.seed,
            "games": self.games,
            "deals": self.deals,
            "moves": sum(self.moves),
            "seconds": round(seconds, 3),
            "bots": [
                {
                    "name": self.names[bot],
                    **_figures(self.overall[bot]),
                    **{key: self.records[bot][key] for key in ("wins", "draws", "losses", "faults")},
                    "against": [
                        {"name": self.names[rival], **_figures(self.against[bot, rival])}
                        for rival in bots
                        if rival != bot
                    ],
                }
                for bot in bots
            ],
            "seat_shares": [round(share, 4) for share in self.seat_shares],
            "sprt": gain
            and {
                "verdict": self.verdict,
                "elo": gain,
                "llr": round(self.overall[0].log_likelihood_ratio(gain), 3),
                "bound": round(SPRT_BOUND, 3),
            },
        }


def _figures(tally: Tally) -> dict[str, float]:
    low, high = tally.interval()
    return {
        "score": round(tally.score, 4),
        "low": round(low, 4),
        "high": round(high, 4),
        "elo": round(tally.elo(), 1),
        "elo_low": round(elo_of(low), 1),
        "elo_high": round(elo_of(high), 1),
    }


def _distinct_names(names: tuple[str, ...]) -> list[str]:
    repeats = [names[:place].count(name) for place, name in enumerate(names)]
    return [f"{name} ({seen + 1})" if seen else name for name, seen in zip(names, repeats, strict=True)]
