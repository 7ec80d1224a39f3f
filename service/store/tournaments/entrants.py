"""What points from a player to a tournament: their list of tournaments, their invitations, and the right to see it."""

from service.domain.notices import Notice
from service.domain.tournaments.ledger import Ledger
from service.domain.tournaments.model import Entrant, Tournament
from service.store.inbox import waiting_key
from service.store.notices import notice_write
from service.store.roles import role_write
from service.store.tournaments import keys
from service.store.write import Write


def links_write(ledger: Ledger, before: Tournament | None) -> Write:
    """Bring all of that up to date with the ledger's changes."""
    tournament, write = ledger.tournament, Write()
    for entrant in ledger.replaced_entrants:
        write.add(unlink_write(tournament, entrant))
    for entrant in ledger.changed_entrants.values():
        for member in entrant.members:
            if not (player := member.player):
                continue
            write.commands.append(("ZADD", keys.list_key(player), 0, tournament.id))
            if tournament.contest.audience == tournament.id:
                write.add(role_write(player, tournament.id, None if entrant.removed else "member"))
            if member.owner and not entrant.removed:
                write.add(_owner_write(ledger, entrant, member.owner))
            if member.accepted or entrant.status != "invited":
                write.commands.append(("ZREM", waiting_key(player), _invitation(tournament, entrant)))
            elif entrant.id in ledger.invited:
                write.add(_invitation_write(ledger, entrant, player))
        ledger.pause()
    if tournament.over and not (before and before.over):
        for entrant in ledger.each_entrant():
            if entrant.status == "invited":
                write.commands += [
                    ("ZREM", waiting_key(player), _invitation(tournament, entrant)) for player in entrant.players
                ]
    return write


def _owner_write(ledger: Ledger, entrant: Entrant, owner: str) -> Write:
    """A bot's owner finds the tournament among their own, sees it if it is private, and hears of the invitation."""
    tournament = ledger.tournament
    write = Write(commands=[("ZADD", keys.list_key(owner), 0, tournament.id)])
    if tournament.contest.audience == tournament.id:
        write.add(role_write(owner, tournament.id, "member"))
    if entrant.status == "invited" and entrant.id in ledger.invited:
        write.add(notice_write(owner, _invitation_notice(ledger, f"Your bot, as {entrant.name}, is")))
    return write


def unlink_write(tournament: Tournament, entrant: Entrant) -> Write:
    """For an entrant that no longer exists."""
    write = Write()
    for player in entrant.players:
        write.commands.append(("ZREM", keys.list_key(player), tournament.id))
        write.commands.append(("ZREM", waiting_key(player), _invitation(tournament, entrant)))
        write.add(role_write(player, tournament.id, None))
    return write


def _invitation(tournament: Tournament, entrant: Entrant) -> str:
    """Its entry among what waits for a player, as `inbox.is_tournament_entry` tells it from a seat."""
    return f"{tournament.id}:{entrant.id}"


def _invitation_notice(ledger: Ledger, who_is: str) -> Notice:
    tournament = ledger.tournament
    return Notice(
        type="tournament_invited",
        at=ledger.now.date,
        text=f"{who_is} invited to the tournament {tournament.terms.name}.",
        ruleset=tournament.terms.ruleset,
        tournament=tournament.id,
    )


def _invitation_write(ledger: Ledger, entrant: Entrant, player: str) -> Write:
    write = notice_write(player, _invitation_notice(ledger, "You are"))
    write.numbered.append((waiting_key(player), _invitation(ledger.tournament, entrant)))
    return write
