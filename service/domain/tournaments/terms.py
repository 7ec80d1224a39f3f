"""What an organiser decides when creating a tournament."""

from datetime import datetime
from typing import Any, Literal

from msgspec import Struct

from gamenight.kit.ruleset import AnyRuleset
from gamenight.kit.schema import Options
from service.domain.game import Clock
from service.domain.games import INSTALLED, installed_rules

FormatName = Literal["round_robin", "swiss", "knockout", "double_knockout", "league", "manual"]
Tiebreak = Literal["head_to_head", "buchholz", "sonneborn_berger", "wins", "game_score"]

MAX_ROUNDS = 500


class Points(Struct, frozen=True):
    """What a match is worth: `win`, `draw` or `loss` against each rival, averaged over them; or else `places`."""

    win: float = 1
    draw: float | None = None
    loss: float = 0
    bye: float | None = None
    places: tuple[float, ...] | None = None


class TournamentTerms(Struct, frozen=True, kw_only=True):
    """None stands for a default that `checked_terms` fills in, except in `rounds` and `starts_at`."""

    name: str
    ruleset: str
    format: FormatName
    entrants_per_table: int | None = None
    rounds: int | None = None
    games_per_match: int = 1
    starts_at: datetime | None = None
    round_gap_seconds: float = 0
    max_simultaneous_games: int = 1
    same_deals: bool = False
    clock: Clock | None = None
    options: dict[str, Any] = {}
    points: Points | None = None
    """None in a league, which uses Devil Points."""
    tiebreaks: tuple[Tiebreak, ...] | None = None
    rated: bool = False
    open_entry: bool = True
    advance_per_table: int = 1
    extra_games: int = 2
    cpu_seconds: float | None = None
    """A hosted bot's allowance for each turn. None is the server's."""
    third_place: bool = False
    strike_out_leavers: bool = False
    stay_open: bool = False
    club: str | None = None
    """The id of the club that holds it."""
    private: bool = False

    @property
    def rules(self) -> AnyRuleset:
        return installed_rules(self.ruleset)

    @property
    def has_rules(self) -> bool:
        """False once the game's plug-in has been removed. The tournament can then still be read."""
        return self.ruleset in INSTALLED

    def game_options(self) -> Options:
        options: Options = self.rules.parse_options(self.options)
        return options
