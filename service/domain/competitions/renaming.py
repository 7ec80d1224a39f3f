"""Replacing the copies of a player's name in a competition."""

from collections.abc import Callable, Collection

from msgspec.structs import replace

from service.domain.access import Actor
from service.domain.competitions import entries
from service.domain.competitions.book import CompetitionBook
from service.domain.competitions.model import Entrant
from service.domain.names import visible_key
from service.domain.renaming import name_eraser


def _own_entrants(book: CompetitionBook, player: str) -> list[Entrant]:
    """A club's team is left out: it has a name of its own, and goes on without one of its members."""
    return [entrant for entrant in book.entrants.values() if player in entrant.members and not entrant.team]


def eraser_for(book: CompetitionBook, player: str, name: str, former: Collection[str]) -> Callable[[str], str]:
    """A function that puts `name` in place of whatever the competition called this player."""
    own = {entrant.name for entrant in _own_entrants(book, player) if len(entrant.members) == 1}
    others = {entrant.name for entrant in book.entrants.values() if player not in entrant.members}
    return name_eraser(own | (set(former) - others), name, others)


def rename(book: CompetitionBook, player: str, name: str, former: Collection[str], *, deleted: bool) -> None:
    """An entrant that was named after the player follows them. A deleted player also loses a name that they chose."""
    erase = eraser_for(book, player, name, former) if deleted else name_eraser(former, name)
    if (organiser := book.competition.organiser).is_player(player):
        book.change(organiser=replace(organiser, name=name))
    for entrant in _own_entrants(book, player):
        label = erase(entrant.name)
        others = (other for other in book.entrants.values() if other.id != entrant.id)
        if any(visible_key(other.name) == visible_key(label) for other in others):
            label = f"{label} ({entrant.id})"
        renamed = book.put_entrant(replace(entrant, name=label))
        if deleted and not book.competition.over:
            entries.withdraw(book, Actor(name, player), renamed)
