"""Creating a tournament, and what its organiser does to it."""

import secrets
from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from service.actions.backend import Backend
from service.actions.callers import Caller
from service.actions.clubs.contests import new_contest
from service.actions.game_setup import checked_options
from service.actions.tournaments.cancelling import unrate_games_in_play
from service.actions.tournaments.reading import MatchPage, read_these_matches, read_tournament
from service.actions.tournaments.steps import actor_in, change_tournament, head_of
from service.domain.errors import TooMany
from service.domain.games import find_ruleset
from service.domain.names import tidy_name
from service.domain.tournaments import organiser
from service.domain.tournaments.creation import open_ledger
from service.domain.tournaments.ledger import Ledger
from service.domain.tournaments.organiser import Correction, MatchRequest
from service.domain.tournaments.shown import ShownMatch, ShownTournament, show_match, show_tournament
from service.domain.tournaments.terms import TournamentTerms
from service.store.idempotency import IdempotencyKey
from service.store.ids import new_id
from service.store.scripts import even_when_full
from service.store.tournaments.heads import count_open_tournaments
from service.store.tournaments.ledgers import ledger_write
from service.store.tournaments.removal import begin_deletion_write
from service.store.webhooks import webhooks_deletion_write
from service.store.write import Write

PAIRING_WAIT_SECONDS = 3


def create(backend: Backend, caller: Caller, terms: TournamentTerms, idempotency: IdempotencyKey) -> ShownTournament:
    caller.signed_in()
    store, settings, by = backend.store, backend.settings, caller.actor
    while not (made := idempotency.previous_result(store)):
        checked_options(settings, find_ruleset(terms.ruleset), terms.options)
        if by.player and count_open_tournaments(store, by.player) >= settings.max_open_tournaments:
            detail = f"One organiser's unfinished tournaments are limited to {settings.limit('max_open_tournaments')}."
            raise TooMany("too_many_tournaments", f"{detail} Cancel one.", retry_after=60)
        now = store.now()
        title = f"the tournament {tidy_name(terms.name)}"
        contest, write = new_contest(backend, caller, new_id(now), title, terms.club, terms.private)
        ledger = open_ledger(contest.id, replace(terms, private=contest.private), by, secrets.token_bytes(32), now)
        write.add(ledger_write(None, ledger, ledger.terms.starts_at)).add(idempotency.record(contest.id))
        if store.commit([write])[0]:
            return show_tournament(ledger.tournament)
    return read_tournament(backend, caller, made)


def command(backend: Backend, caller: Caller, id: str, act: Callable[..., None], *arguments: Any) -> ShownTournament:
    """Do one of the acts of `service.domain.tournaments.organiser` that concern the whole tournament."""
    by = actor_in(backend, caller, id)
    ledger, _ = change_tournament(backend, id, lambda ledger, _: act(ledger, by, *arguments))
    if ledger.terms.rated and ledger.tournament.status == "cancelled":
        unrate_games_in_play(backend.store, ledger)
    tournament = ledger.tournament
    is_due = tournament.next_round_at is not None and tournament.next_round_at <= ledger.now.date
    if ledger.awaits_pairing and tournament.status == "running" and is_due:
        # Wait for the worker, so that whoever starts a small tournament can read its first round straight away.
        return read_tournament(backend, caller, id, tournament.version, PAIRING_WAIT_SECONDS)
    return show_tournament(tournament)


def delete(backend: Backend, caller: Caller, id: str) -> None:
    """The tournament is gone at once. A worker then removes its records and its games."""
    store, by = backend.store, actor_in(backend, caller, id)
    while True:
        stored = head_of(backend, id)
        organiser.check_deletion(stored.tournament, by)
        with even_when_full():
            if store.commit([begin_deletion_write(stored, store.now()).add(webhooks_deletion_write(store, id))])[0]:
                return


def schedule(
    backend: Backend, caller: Caller, id: str, requests: Sequence[MatchRequest], idempotency: IdempotencyKey
) -> MatchPage:
    by = actor_in(backend, caller, id)

    def edit(ledger: Ledger, write: Write) -> str:
        if not (made := idempotency.previous_result(backend.store)):
            made = " ".join(match.id for match in organiser.schedule(ledger, by, requests))
            write.add(idempotency.record(made))
        return made

    _, made = change_tournament(backend, id, edit)
    return read_these_matches(backend, id, made.split())


def correct(backend: Backend, caller: Caller, id: str, match_id: str, correction: Correction) -> ShownMatch:
    by = actor_in(backend, caller, id)
    ledger, match = change_tournament(
        backend, id, lambda ledger, _: organiser.correct(ledger, by, match_id, correction)
    )
    return show_match(ledger.tournament, match, ledger.entrants)
