"""A real ladder whose games are drawn from known strengths, for tests and benchmarks."""

from itertools import count

import numpy as np

from service.domain.access import Identity
from service.domain.game import Now
from service.domain.ladders import director, entries
from service.domain.ladders.book import new_ladder
from service.domain.ladders.counting import EndedGame, count_games
from service.domain.ladders.entries import BotEntry
from service.domain.ladders.model import ELO, LadderTerms

HOUSE = {"random": 500, "greedy": 1000, "search": 1250, "expert": 1400}
NOW = Now(1_900_000_000_000)


class Simulation:
    def __init__(self, seed=0, ruleset="criteria", **terms):
        self.book = new_ladder("l1", LadderTerms(name="Test", ruleset=ruleset, **terms), Identity("ada", "ada"), NOW)
        self.rng = np.random.default_rng(seed)
        self.truth = {mark.number: HOUSE.get(mark.name, 1000) for mark in self.book.marks()}
        self.room = {}
        self.dealt = []
        self._ids = count()

    def upload(self, name, strength, owner=None, digest=None, hosted=True):
        """Enter a bot, or a new version of it. Gives its contender's number."""
        owner, digest = owner or name, digest or f"code {next(self._ids)}"
        bot = BotEntry(player=name, name=name, owner=owner, owner_name=owner, hosted=hosted, digest=digest)
        entries.enter(self.book, bot)
        number = self.book.entrants[name].current
        self.truth[number] = float(strength)
        self.room.setdefault(name, 1000)
        return number

    def field(self, size=40, spread=200, mean=1000):
        return [self.upload(f"bot{n}", strength) for n, strength in enumerate(self.rng.normal(mean, spread, size))]

    def deal(self):
        tables = director.step(self.book, self.room)
        self.book.change_ladder(tables=self.book.ladder.tables | {f"g{next(self._ids)}": table for table in tables})
        self.dealt += tables
        return tables

    def seat_ranks(self, contenders):
        """A finishing order by Plackett-Luce, as the rank of each seat."""
        shown = np.array([self.truth[number] / ELO for number in contenders]) + self.rng.gumbel(size=len(contenders))
        layout = self.book.ladder.layout
        ranks = {seat: int((shown > one).sum()) + 1 for side, one in zip(layout, shown, strict=True) for seat in side}
        return [ranks[seat] for seat in sorted(ranks)]

    def finish(self, most):
        """End the oldest games in play."""
        tables = list(self.book.ladder.tables.items())[:most]
        count_games(self.book, [EndedGame(id, self.seat_ranks(table.contenders)) for id, table in tables])

    def play(self, games=10**9, until=lambda: False):
        """Play until the ladder has counted this many games in all, or rests. As on a server, half end at a time."""
        self.deal()
        while self.book.ladder.tables and self.book.ladder.games < games and not until():
            self.finish(min(games - self.book.ladder.games, self.book.ladder.terms.max_simultaneous_games // 2 or 1))
            self.deal()

    def place(self, number):
        self.play(until=lambda: self.book.contenders[number].placed)
        return self.book.contenders[number]

    def holds_truth(self, number):
        contender = self.book.contenders[number]
        return abs(contender.rating - self.truth[number]) <= contender.margin


def kendall_tau(one, other):
    agreement = np.sign(np.subtract.outer(one, one)) * np.sign(np.subtract.outer(other, other))
    return agreement.sum() / (len(one) * (len(one) - 1))
