"""The tournaments of a competition's stages: making them, passing on withdrawals, and reading their results."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from service.actions.backend import Backend
from service.actions.competitions.versions import playing_version
from service.actions.hosting.bots import version_of
from service.actions.hosting.seats import seat_of
from service.actions.hosting.status import require_hosting
from service.actions.tournaments.steps import change_tournament, no_pause, records_of
from service.domain.access import Actor
from service.domain.competitions.book import CompetitionBook
from service.domain.competitions.director import Ending, Field
from service.domain.competitions.model import Entrant, Part, Placing
from service.domain.errors import Conflict, NotFound, TooMany
from service.domain.games import HOUSE_BOTS
from service.domain.tournaments import director, entries, model, organiser
from service.domain.tournaments.creation import open_ledger
from service.domain.tournaments.formats import format_of
from service.domain.tournaments.ledger import Allowance, Ledger, MemoryRecords
from service.domain.tournaments.model import Member
from service.domain.tournaments.standings import standings
from service.store.clubs import contest_write
from service.store.hosting.bots import load_bot
from service.store.ids import new_id
from service.store.players import find_player_by_id, is_suspended
from service.store.tournaments.heads import count_open_tournaments, load_head
from service.store.tournaments.ledgers import ledger_write, reserved_games
from service.store.write import Write


def members_of(
    backend: Backend, book: CompetitionBook, entrant: Entrant, ruleset: str, cpu_seconds: float | None = None
) -> list[Member]:
    """Who would play this game for the entrant: its bot, or else its own members. Empty if nobody can."""
    store = backend.store
    if entrant.house:
        return [Member(entrant.name, house=entrant.house, accepted=True)] if _has_house_bot(entrant, ruleset) else []
    if submission := entrant.submissions.get(ruleset):
        stored, number = load_bot(store, submission.bot), playing_version(store, book, entrant, ruleset)
        if not (stored and number) or is_suspended(store, stored.bot.id) or is_suspended(store, stored.bot.owner):
            return []
        bot = stored.bot
        # Unlike `hosted_seat`, this seats a version that was retired after it was frozen.
        seat = seat_of(bot, version_of(store, bot, number), cpu_seconds or backend.settings.turn_cpu_seconds, None)
        return [Member(bot.name, bot.id, accepted=True, owner=bot.owner, hosted=seat.hosted, label=seat.label)]
    if book.definition.hosted_only:
        return []
    players = filter(None, (find_player_by_id(store, id) for id in entrant.members))
    return [Member(player.name, player.id, guest=player.guest, accepted=True) for player in players]


def _has_house_bot(entrant: Entrant, ruleset: str) -> bool:
    return entrant.house in HOUSE_BOTS.get(ruleset, ())


def open_tournaments(backend: Backend, book: CompetitionBook, fields: Sequence[Field]) -> tuple[list[Part], Write]:
    """Tournaments that have started, and the write that makes them. Their own first steps pair the first rounds."""
    store, settings, player = backend.store, backend.settings, book.competition.organiser.player
    parts, write, allowance = [], Write(), None
    if player:
        if count_open_tournaments(store, player) + len(fields) > settings.max_open_tournaments:
            detail = f"One organiser's unfinished tournaments are limited to {settings.limit('max_open_tournaments')}."
            raise TooMany("too_many_tournaments", detail)
        reserved, guard = reserved_games(store, player)
        write.guards.append(guard)
        allowance = Allowance(settings.max_tournament_games, max(0, settings.max_tournament_games - reserved))
    for field in fields:
        ledger = _started_ledger(backend, book, field, allowance)
        tournament = ledger.tournament
        if allowance:
            allowance = replace(allowance, left=allowance.left - tournament.budgeted_games)
        write.add(ledger_write(None, ledger, book.now.date)).add(contest_write(tournament.contest, held=True))
        parts.append(Part(tournament.id, field.name, dict(zip(field.entrants, ledger.entrants, strict=True))))
    return parts, write


def _started_ledger(backend: Backend, book: CompetitionBook, field: Field, allowance: Allowance | None) -> Ledger:
    competition, who = book.competition, book.competition.organiser
    terms = replace(field.terms, club=book.definition.club, private=book.definition.private)
    by = Actor(who.name, who.player, who.operator)
    ledger = open_ledger(new_id(book.now), terms, by, secrets.token_bytes(32), book.now)
    ledger.records = MemoryRecords(allowance=allowance)
    ledger.change(competition=competition.id)
    tables = ledger.tournament.tables
    if len(field.entrants) > (most := format_of(terms).most_entrants(tables)):
        raise Conflict("tournament_full", f"This format takes {most} entrants. Play it in more groups.")
    for seed, entrant in enumerate((book.entrants[id] for id in field.entrants), 1):
        members = members_of(backend, book, entrant, terms.ruleset, terms.cpu_seconds)
        if not members:
            raise Conflict("too_few_entrants", f"{entrant.name} has nobody who can play {terms.rules.title}.")
        if members[0].hosted:
            require_hosting(backend)
        # A team that cannot fill a side is played by its first member, and one that is too big by its first few.
        seated = members[: tables.team_size if len(members) >= tables.team_size else 1]
        ledger.put_entrant(model.Entrant(f"e{seed}", entrant.name, tuple(seated), "active", seed))
    director.start(ledger, None)
    return ledger


def update_tournament(backend: Backend, book: CompetitionBook, part: Part) -> Part:
    """This commits by itself, since a tournament in play keeps changing. Doing it twice changes nothing."""
    leaving = [id for id in part.entrants if book.entrants[id].withdrawn and id not in part.left]
    edits = [partial(_withdraw, book.entrants[id], part.entrants[id]) for id in leaving]
    if book.competition.status == "cancelled":
        edits.append(partial(_cancel, book.competition.cancelled_by))
    with suppress(NotFound):
        for edit in edits:
            change_tournament(backend, part.id, edit, "results_worker")
    return replace(part, left=(*part.left, *leaving))


def _on_behalf_of(player: str | None) -> Actor:
    """The competition has checked the rights. Who acted still matters, or leaving would escape a rated loss."""
    return Actor("the competition", player, operator=True)


def _withdraw(entrant: Entrant, id: str, ledger: Ledger, _: Write) -> None:
    if not ledger.tournament.over:
        player = entrant.withdrawn_by if entrant.removed else ledger.entrant(id).members[0].player
        entries.withdraw(ledger, _on_behalf_of(player), id)


def _cancel(player: str | None, ledger: Ledger, _: Write) -> None:
    if not ledger.tournament.over:
        organiser.cancel(ledger, _on_behalf_of(player))


def tournament_ending(backend: Backend, part: Part) -> Ending | None:
    if not (stored := load_head(backend.store, part.id)):
        return Ending(0, is_complete=False)
    tournament = stored.tournament
    return Ending(tournament.version, tournament.status == "finished") if tournament.over else None


def tournament_placings(backend: Backend, part: Part) -> list[Placing]:
    """Those of a deleted tournament are all level. Whoever an organiser added to the tournament itself is left out."""
    try:
        records = records_of(backend, part.id, no_pause)
    except NotFound:
        return [Placing(id, part.id, 1, 0, 0, seed) for seed, id in enumerate(part.entrants, 1)]
    ours = {own_id: id for id, own_id in part.entrants.items()}
    return [
        Placing(
            ours[line.entrant], part.id, line.rank, line.points, line.played, line.seed or 0, line.status != "active"
        )
        for line in standings(records.tournament, list(records.entrants_after()), list(records.matches()))
        if line.entrant in ours
    ]
