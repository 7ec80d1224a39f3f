"""The ids and e-mail addresses of a club's members, for the exports of its contests."""

from service.actions.pause import Pause
from service.domain.contacts import Contact
from service.store.clubs import ClubRows
from service.store.store import Store


def club_contacts(store: Store, club: str | None) -> dict[str | None, Contact]:
    """By the player's id, for the members who have either. The caller has checked who may see them."""
    contacts, pause = {}, Pause()
    for row in ClubRows(store, club).members(joined_only=True) if club else ():
        if row.external_id or row.email:
            contacts[row.player] = Contact(row.external_id, row.email)
        pause()
    return contacts
