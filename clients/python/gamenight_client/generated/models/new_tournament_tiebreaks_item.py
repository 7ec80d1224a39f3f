from typing import Literal, cast

NewTournamentTiebreaksItem = Literal["buchholz", "game_score", "head_to_head", "sonneborn_berger", "wins"]


def check_new_tournament_tiebreaks_item(value: str) -> NewTournamentTiebreaksItem:
    """A value that a later server has added is let through."""
    return cast(NewTournamentTiebreaksItem, value)
