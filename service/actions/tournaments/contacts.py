"""The ids and e-mail addresses of a tournament's entrants, for its organisers' exports."""

from service.actions.backend import Backend
from service.actions.clubs.contacts import club_contacts
from service.domain.access import Actor, may
from service.domain.access.tournaments import ORGANISE
from service.domain.contacts import Contact, Contacts
from service.domain.tournaments.model import Member
from service.store.tournaments.records import TournamentRecords

_UNKNOWN = Contact(None, None)


def contacts_of(backend: Backend, actor: Actor, records: TournamentRecords) -> Contacts:
    """From the club's list, where a bot has its owner's, or else from the roster. Only organisers get any."""
    if not may(actor, ORGANISE, records.tournament):
        return {}
    in_club = club_contacts(backend.store, records.tournament.terms.club)

    def contact(member: Member) -> Contact:
        return in_club.get(member.owner or member.player) or Contact(member.external_id, member.email)

    contacts = {entrant.id: list(map(contact, entrant.members)) for entrant in records.entrants_after()}
    return {id: people for id, people in contacts.items() if set(people) != {_UNKNOWN}}
