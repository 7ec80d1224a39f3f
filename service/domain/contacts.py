"""The ids and e-mail addresses from a class list, as columns of an organiser's exports."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from service.domain.spreadsheets import Cell


class Contact(Struct, frozen=True):
    """What only organisers may know of somebody who plays for an entrant."""

    external_id: str | None
    email: str | None


Contacts = Mapping[str, list[Contact]]
"""By entrant, in the order of its members. It is empty for anybody but an organiser."""


def contact_columns(contacts: Contacts) -> Sequence[str]:
    return Contact.__struct_fields__ if contacts else ()


def contact_cells(contacts: Contacts, entrant: str) -> list[Cell]:
    """A team's ids share a cell, as do its addresses."""
    people = contacts.get(entrant, [])
    return ["; ".join(getattr(one, column) or "" for one in people) for column in contact_columns(contacts)]
