"""The fault run's ladder. It has players of its own, and plays for as long as the run lasts."""

from collections import Counter
from contextlib import ExitStack

from gamenight_client.ladder_run import present
from tests.chaos.players import Witness
from tests.ladders.served import SHORT_GAME


class LadderUnderFaults:
    def __init__(self, url, clock):
        self._bots = [Witness(url, f"climber {number}", number) for number in range(2)]
        self._reader = self._bots[0]
        terms = {"precision": 20, "max_simultaneous_games": 3, "final_games_per_entrant": 0}
        self._id = self._reader.ladders.create("Fault run", "criteria", options=SHORT_GAME, clock=clock, **terms).id
        self._presence = ExitStack()
        for bot in self._bots:
            bot.ladders.enter(self._id)
            self._presence.enter_context(present(bot, self._id, 2, bot.runner, lambda line: None))

    def end(self):
        """End it. Gives the number of its games, and by how much its counts differ from the games themselves."""
        ladders = self._reader.ladders
        ladders.end(self._id)
        counted = ladders.wait_for_end(self._id).games
        self._presence.close()
        games = list(self._reader.json_items("/v1/games", ladder=self._id))
        wins = Counter()
        for game in games:
            (one, other), ranks = (seat["name"] for seat in game["seats"]), game["result"]["ranks"]
            wins[one, other] += ranks[0] < ranks[1]
            wins[other, one] += ranks[1] < ranks[0]
        played, grid = Counter(seat["name"] for game in games for seat in game["seats"]), ladders.head_to_head(self._id)
        miscounted = abs(counted - len(games))
        miscounted += sum(abs(line.games - played[line.name]) for line in ladders.standings(self._id))
        for name, scores in zip(grid.names, grid.scores, strict=True):
            miscounted += sum(abs(one.wins - wins[name, rival]) for rival, one in zip(grid.names, scores, strict=True))
        for bot in self._bots:
            bot.close()
        return len(games), miscounted
