"""A tournament played in memory, a step at a time as the workers play it, with results made up by the test."""

import random

from msgspec.structs import replace

from gamenight.kit.schema import parse
from gamenight.kit.scoring import devil_points, rank_sides, ranked_first
from service.domain.access import Actor
from service.domain.dealing import deal
from service.domain.game import Now, Result
from service.domain.tournaments import director, entries, organiser
from service.domain.tournaments.creation import open_ledger
from service.domain.tournaments.ledger import Ledger, MemoryRecords
from service.domain.tournaments.model import Member
from service.domain.tournaments.shown import show_match
from service.domain.tournaments.standings import standings
from service.domain.tournaments.terms import TournamentTerms

BOSS = Actor("Boss", "boss")


def player(name):
    return Actor(name, name.lower())


def member(name):
    return Member(name, name.lower())


class Club:
    """Entrants are the players P1, P2 and so on, with the ids e1, e2."""

    def __init__(self, format, entrants=0, ruleset="criteria", seed=0, **terms):
        self.now = Now(1_800_000_000_000)
        self.rng = random.Random(seed)
        self.stored, self.stored_plan, self.events = {}, None, []
        self.games, self.in_play, self.revealed = {}, {}, []
        wished = parse({"name": "Cup", "ruleset": ruleset, "format": format, **terms}, TournamentTerms, "")
        self._keep(open_ledger("t", wished, BOSS, bytes(32), self.now))
        self.act(lambda ledger: [self._join(ledger, f"P{number + 1}") for number in range(entrants)])

    def matches(self):
        return list(self.stored.values())

    def act(self, action=None, *arguments, **keywords):
        """Do something and advance, keeping nothing if it is refused."""
        last = self.ledger
        current = [match for match in self.matches() if not last.is_settled(match)]
        ledger = Ledger(
            last.tournament, last.entrants.values(), current, MemoryRecords(self.stored, self.stored_plan), self.now
        )
        outcome = action and action(ledger, *arguments, **keywords)
        self.due = director.advance(ledger)
        self._keep(ledger)
        return outcome

    def _keep(self, ledger):
        self.ledger, self.tournament = ledger, ledger.tournament
        self.stored |= ledger.changed_matches
        self.stored_plan = ledger.new_plan or self.stored_plan
        self.events += ledger.events
        self.revealed += ledger.revealed
        for setup in ledger.new_games:
            referee = deal(setup, self.now)
            assert referee.game.id not in self.games
            self.games[referee.game.id] = self.in_play[referee.game.id] = referee.game

    @staticmethod
    def _join(ledger, name):
        return entries.Register(ledger, player(name)).enter(entries.EntryRequest(name, (member(name),)))[0]

    def join(self, name):
        return self.act(self._join, name)

    def withdraw(self, name):
        id = next(entrant.id for entrant in self.ledger.entrants.values() if entrant.name == name)
        return self.act(entries.withdraw, player(name), id)

    def start(self):
        self.act(organiser.start, BOSS)
        return self

    def wait(self, seconds):
        self.now = Now(self.now.wall + round(seconds * 1000))
        self.act()

    def finish(self, ids=None, merit=None, timed_out=()):
        """End these games, by default all in play. `merit` gives a score from a player's name, by default at random."""
        ended = []
        for id in list(self.in_play) if ids is None else ids:
            game = self.in_play.pop(id)
            sides = game.rules.sides(game.state)
            merits = [merit(game.seats[side[0]].name) if merit else self.rng.randrange(4) for side in sides]
            ranks = rank_sides(sides, merits)
            scores = tuple(
                next(m for m, side in zip(merits, sides, strict=True) if n in side) for n in range(len(ranks))
            )
            result = Result(ranks, scores, devil_points(ranks), ranked_first(ranks), "completed")
            seats = tuple(replace(seat, status="forfeited") if seat.name in timed_out else seat for seat in game.seats)
            ended.append(replace(game, status="finished", result=result, seats=seats))
        self.act(director.record, ended)
        return ended

    def play_out(self, merit=None):
        for _ in range(2000):
            if self.tournament.over:
                return self
            assert self.in_play or self.due, "it is stuck"
            self.finish(merit=merit)
        raise AssertionError("it never ends")

    def rounds(self):
        """The tables of each round, as tuples of names."""
        rounds = [[] for _ in range(self.tournament.round)]
        for match in self.shown_matches():
            rounds[match.round - 1].append(tuple(match.names))
        return rounds

    def shown_matches(self):
        return [show_match(self.tournament, match, self.ledger.entrants) for match in self.matches()]

    def standings(self):
        return {line.name: line for line in standings(self.tournament, self.ledger.entrants.values(), self.matches())}


def better_seed(name):
    return -int(name[1:])
