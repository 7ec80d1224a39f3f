from typing import Literal, cast

TournamentTiebreaksItem = Literal["buchholz", "game_score", "head_to_head", "sonneborn_berger", "wins"]


def check_tournament_tiebreaks_item(value: str) -> TournamentTiebreaksItem:
    """A value that a later server has added is let through."""
    return cast(TournamentTiebreaksItem, value)
