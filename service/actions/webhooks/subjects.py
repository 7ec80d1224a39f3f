"""The clubs and contests that a webhook can follow, and who may make one for them."""

from collections.abc import Callable

from service.actions.ladders.loading import unplayed_book
from service.domain.access import Actor, authorize
from service.domain.access.clubs import ORGANISE_CLUB, SEE_CLUB, no_such_club
from service.domain.access.competitions import ORGANISE_COMPETITION, SEE_COMPETITION, no_such_competition
from service.domain.access.ladders import ORGANISE_LADDER, SEE_LADDER
from service.domain.access.tournaments import ORGANISE, SEE_TOURNAMENT, no_such_tournament
from service.domain.webhooks.model import SubjectKind, WebhookSubject
from service.store.clubs import load_club
from service.store.competitions import load_competition
from service.store.ladders.books import load_ladder
from service.store.store import Store
from service.store.tournaments.heads import load_head


def subject_run_by(store: Store, actor: Actor, kind: SubjectKind, id: str) -> WebhookSubject:
    """The subject, if the actor runs it. Otherwise this raises the refusal that its own routes would."""
    return WebhookSubject(kind, id, _NAME_IF_RUN_BY[kind](store, actor, id))


def _club(store: Store, actor: Actor, id: str) -> str:
    if not (stored := load_club(store, id)):
        raise no_such_club(id)
    authorize(actor, SEE_CLUB, stored.club)
    authorize(actor, ORGANISE_CLUB, stored.club)
    return stored.club.name


def _competition(store: Store, actor: Actor, id: str) -> str:
    if not (competition := load_competition(store, id)):
        raise no_such_competition(id)
    authorize(actor, SEE_COMPETITION, competition)
    authorize(actor, ORGANISE_COMPETITION, competition)
    return competition.definition.name


def _tournament(store: Store, actor: Actor, id: str) -> str:
    if not (stored := load_head(store, id)):
        raise no_such_tournament(id)
    authorize(actor, SEE_TOURNAMENT, stored.tournament)
    authorize(actor, ORGANISE, stored.tournament)
    return stored.tournament.terms.name


def _ladder(store: Store, actor: Actor, id: str) -> str:
    ladder = load_ladder(store, id) or unplayed_book(store, id).ladder
    authorize(actor, SEE_LADDER, ladder)
    authorize(actor, ORGANISE_LADDER, ladder)
    return ladder.terms.name


_NAME_IF_RUN_BY: dict[SubjectKind, Callable[[Store, Actor, str], str]] = {
    "club": _club,
    "competition": _competition,
    "tournament": _tournament,
    "ladder": _ladder,
}
