"""Adding up the meetings of an arena."""

from collections import Counter, defaultdict
from pathlib import Path
from statistics import fmean

from msgspec.structs import asdict

from gamenight.arena.comparison import Comparison, Score, Sprt, Standing
from gamenight.arena.deals import GameSummary, Meeting, scores_against_all
from gamenight.arena.statistics import SPRT_BOUND, Tally, Verdict, elo_of
from gamenight.arena.terms import ContestTerms
from gamenight.engine import to_json


class Results:
    """Bots are numbered as in `ContestTerms.bots`. Meetings must be added in the order of their deals."""

    def __init__(self, terms: ContestTerms, sprt_gain: float | None = None) -> None:
        self.terms = terms
        self.overall = [Tally() for _ in terms.bots]
        """Against all the others together."""
        self._sprt_gain = sprt_gain
        self._names = _distinct_names([str(bot) for bot in terms.bots])
        self._games = 0
        self._against: dict[tuple[int, int], Tally] = defaultdict(Tally)
        self._records = [Counter[str]() for _ in terms.bots]
        self._seconds = [0.0] * len(terms.bots)
        self._firsts_by_bot = [0.0] * len(terms.bots)
        self._firsts_by_seat = [0.0] * terms.table.seats
        self._deal: list[Meeting] = []

    def add(self, meeting: Meeting) -> None:
        """A deal counts once every group has played it."""
        self._deal.append(meeting)
        if len(self._deal) < len(self.terms.groups):
            return
        overall: dict[int, list[float]] = defaultdict(list)
        against: dict[tuple[int, int], list[float]] = defaultdict(list)
        for met in self._deal:
            for game in met.games:
                self._count(game)
            for pair, scores in met.scores.items():
                against[pair] += scores
            for bot in met.group:
                scores = scores_against_all(met.scores, bot)
                overall[bot] += scores
                self._records[bot].update("wins" if s > 0.5 else "losses" if s < 0.5 else "draws" for s in scores)
        for pair, scores in against.items():
            self._against[pair].add(fmean(scores))
        for bot, scores in overall.items():
            self.overall[bot].add(fmean(scores))
        self._deal.clear()

    def _count(self, game: GameSummary) -> None:
        self._games += 1
        for bot in set(game.lineup):
            self._records[bot]["games"] += 1
        for seat, bot in enumerate(game.lineup):
            self._records[bot]["moves"] += game.moves[seat]
            self._seconds[bot] += game.cpu_seconds[seat]
            if game.ranks[seat] == 1:
                self._firsts_by_seat[seat] += 1 / game.ranks.count(1)
                self._firsts_by_bot[bot] += 1 / game.ranks.count(1)
        for fault in game.faults:
            self._records[fault.bot]["faults"] += 1

    @property
    def verdict(self) -> Verdict:
        """What the sequential test says of the first bot."""
        return self.overall[0].verdict(self._sprt_gain) if self._sprt_gain else "undecided"

    def summary(self, seconds: float, saved_losses: list[Path]) -> Comparison:
        table, gain = self.terms.table, self._sprt_gain
        return Comparison(
            ruleset=table.ruleset,
            seats=table.seats,
            options=to_json(table.options),
            seed=self.terms.seed,
            games=self._games,
            deals=self.overall[0].deals,
            moves=sum(record["moves"] for record in self._records),
            seconds=seconds,
            bots=[self._standing(bot) for bot in range(len(self._names))],
            seat_shares=[firsts / max(1, self._games) for firsts in self._firsts_by_seat],
            sprt=Sprt(self.verdict, gain, self.overall[0].log_likelihood_ratio(gain), SPRT_BOUND) if gain else None,
            saved_losses=saved_losses,
        )

    def _standing(self, bot: int) -> Standing:
        record = self._records[bot]
        rivals = sorted({rival for group in self.terms.groups if bot in group for rival in group} - {bot})
        return Standing(
            **asdict(_score(self._names[bot], self.overall[bot])),
            parameters=dict(self.terms.bots[bot].parameters),
            wins=record["wins"],
            draws=record["draws"],
            losses=record["losses"],
            faults=record["faults"],
            first_places=self._firsts_by_bot[bot] / max(1, record["games"]),
            against=[_score(self._names[rival], self._against[bot, rival]) for rival in rivals],
            cpu_seconds_per_move=self._seconds[bot] / max(1, record["moves"]),
        )


def _score(name: str, tally: Tally) -> Score:
    low, high = tally.interval()
    return Score(name, tally.score, low, high, tally.elo(), elo_of(low), elo_of(high))


def _distinct_names(names: list[str]) -> list[str]:
    repeats = [names[:place].count(name) for place, name in enumerate(names)]
    return [f"{name} ({seen + 1})" if seen else name for name, seen in zip(names, repeats, strict=True)]
