"""Replacing the copies of a player's name in games, tournaments and logs."""

import re
from collections.abc import Callable, Collection, Iterable

from msgspec.structs import replace

from service.domain.access import Actor
from service.domain.names import visible_key
from service.domain.referee import Referee
from service.domain.tournaments import entries
from service.domain.tournaments.ledger import Ledger
from service.domain.tournaments.model import Entrant, Member


def deleted_name(player: str) -> str:
    """What stands in for a deleted player's name. Nobody can take it, because no name holds a slash."""
    return f"deleted/{player[-6:]}"


def leave_game(referee: Referee, player: str) -> None:
    """Give up a deleted player's seats, so that nobody waits for them. A game that has not begun is called off."""
    for number, seat in enumerate(referee.game.seats):
        if seat.player != player or referee.game.over:
            continue
        if referee.game.status == "active" and referee.game.has_rules:
            referee.resign(number)
        else:
            referee.end("aborted")


def rename_in_tournament(ledger: Ledger, player: str, name: str, *, deleted: bool) -> None:
    """Give the organiser or member who is this player their new name. A deleted player is also withdrawn."""
    organiser = ledger.tournament.organiser
    if organiser.is_player(player) and organiser.name != name:
        ledger.change(organiser=replace(organiser, name=name))
    for old in [entrant for entrant in ledger.entrants.values() if entrant.has(player)]:
        if (new := _renamed_entrant(ledger, old, player, name, deleted)) != old:
            ledger.put_entrant(new)
            former = next(member.name for member in old.members if member.player == player)
            text = f"{name} has deleted their account." if deleted else f"{former} is now called {name}."
            ledger.log("player_renamed", text, entrant=old.id)
        if deleted and not ledger.tournament.over:
            entries.withdraw(ledger, Actor(name, player), old.id)


def _renamed_entrant(ledger: Ledger, entrant: Entrant, player: str, name: str, deleted: bool) -> Entrant:
    """An entrant that was named after its members follows them. A name that an organiser chose stays.

    A deleted player who played alone loses that name too, since it is likely to be their real one.
    """

    def renamed(member: Member) -> Member:
        if deleted:
            member = replace(member, listed_as=None, external_id=None, email=None)
        return replace(member, name=name, guest=False)

    members = tuple(renamed(member) if member.player == player else member for member in entrant.members)
    label = entrant.name
    if label == _joined(entrant.members) or (deleted and (len(members) == 1 or label == _as_listed(entrant.members))):
        label = _joined(members)
    others = (other for other in ledger.entrants.values() if other.id != entrant.id)
    if any(visible_key(other.name) == visible_key(label) for other in others):
        label = f"{label} ({entrant.id})"
    return replace(entrant, name=label, members=members)


def _joined(members: Iterable[Member]) -> str:
    return " & ".join(member.name for member in members)


def _as_listed(members: Iterable[Member]) -> str:
    return " & ".join(member.listed_as or member.name for member in members)


def names_in_tournament(entrants: Iterable[Entrant], player: str) -> tuple[set[str], set[str]]:
    """What a tournament calls this player, and what it calls everybody else."""
    own: set[str] = set()
    others: set[str] = set()
    for entrant in entrants:
        (own if entrant.has(player) and len(entrant.members) == 1 else others).add(entrant.name)
        for member in entrant.members:
            (own if member.player == player else others).update((member.name, member.listed_as or member.name))
    return own, others


def name_eraser(erased: Collection[str], stand_in: str, kept: Iterable[str] = ()) -> Callable[[str], str]:
    """A function that replaces these names in a text, as whole words. It spares the `kept` names that hold one."""
    longer = {name for name in (*kept, stand_in) if any(old in name for old in erased)}
    choices = sorted({*erased, *longer}, key=len, reverse=True)
    pattern = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, choices))})(?!\w)")
    return lambda text: pattern.sub(lambda found: stand_in if found[0] in erased else found[0], text)
