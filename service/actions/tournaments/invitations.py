"""Invitations to tournaments, as `/v1/turns` gives them."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct

from service.domain.tournaments.shown import ShownTournament, show_tournament
from service.store.inbox import TournamentEntry
from service.store.store import Store
from service.store.tournaments.heads import load_head


class TournamentInvitation(Struct, frozen=True):
    """A place in a tournament that waits for the player's answer."""

    tournament: ShownTournament
    entrant: Annotated[str, Meta(description="The id of the entrant to accept or to withdraw.")]


def show_invitations(
    store: Store, entries: Iterable[TournamentEntry], ruleset: str | None
) -> list[TournamentInvitation]:
    shown = []
    for entry in entries:
        stored = load_head(store, entry.tournament)
        if stored and ruleset in (None, stored.tournament.terms.ruleset):
            shown.append(TournamentInvitation(show_tournament(stored.tournament), entry.entrant))
    return shown
