"""Each format's answer to three questions: can it start, is there another round, and who meets whom in it."""

from math import ceil, log

from service.domain.errors import Conflict
from service.domain.tournaments import round_robin, swiss
from service.domain.tournaments.history import History
from service.domain.tournaments.knockout import Pairing
from service.domain.tournaments.ledger import Ledger
from service.domain.tournaments.model import Round, RoundPlan, Tournament
from service.domain.tournaments.standings import knockout_of, seed_order, standings
from service.domain.tournaments.terms import ALL_PLAY_ALL, KNOCKOUTS

MAX_ENTRANTS = 2000
MAX_ALL_PLAY_ALL = 256
MAX_ALL_PLAY_ALL_AT_BIGGER_TABLES = 100


def most_entrants(tournament: Tournament) -> int:
    if tournament.terms.format not in ALL_PLAY_ALL:
        return MAX_ENTRANTS
    return MAX_ALL_PLAY_ALL if tournament.tables.largest == 2 else MAX_ALL_PLAY_ALL_AT_BIGGER_TABLES


def check_start(tournament: Tournament) -> None:
    terms, tables, entrants = tournament.terms, tournament.tables, tournament.entrants
    if entrants < tables.smallest:
        detail = f"A table of {terms.rules.title} needs {tables.smallest} entrants, and it has {entrants}."
        raise Conflict("too_few_entrants", f"{detail} Those who have yet to accept do not count.")
    if terms.format == "swiss" and tables.largest == 2 and (terms.rounds or 0) > swiss.most_rounds(entrants):
        raise Conflict(
            "too_many_rounds",
            f"{entrants} entrants can play at most {_some(swiss.most_rounds(entrants), 'Swiss round')} without a "
            f"rematch, not {terms.rounds}. Those who have yet to accept do not count. Add entrants, or lower `rounds`.",
        )


def expected_rounds(tournament: Tournament) -> int | None:
    """How many rounds the present field would play, where that can be told without drawing them up."""
    terms, entrants, table = tournament.terms, tournament.entrants, tournament.tables.largest
    if terms.rounds or terms.format == "manual":
        return terms.rounds
    if terms.format == "swiss" or (terms.format == "knockout" and table == 2):
        return max(1, ceil(round(log(entrants, 2), 9)))
    return swiss.most_rounds(entrants) if terms.format in ALL_PLAY_ALL and table == 2 else None


def outlook(tournament: Tournament) -> str:
    """What would happen if it started now."""
    try:
        check_start(tournament)
    except Conflict as refusal:
        return f"It cannot start yet. {refusal}"
    terms, entrants = tournament.terms, tournament.entrants
    if terms.format == "manual":
        return f"{entrants} entrants will play the matches that the organiser schedules."
    if terms.format in KNOCKOUTS:
        losses = "one defeat" if terms.format == "knockout" else "two defeats"
        return f"{entrants} entrants will play until one is left, each going out after {losses}."
    sizes, rounds = tournament.tables.sizes(entrants), expected_rounds(tournament)
    length = _some(rounds, "round") if rounds else "until all have met"
    seats = " or ".join(map(str, sorted(set(sizes))))
    rematch = " Nobody meets twice unless the field changes." * (terms.format == "swiss" and seats == "2")
    each = f"{_some(len(sizes), 'table')} of {seats} and {_some(entrants - sum(sizes), 'bye')}"
    return f"{entrants} entrants will play {length}, with {each} in each round.{rematch}"


def _some(count: int, thing: str) -> str:
    return f"{count or 'no'} {thing}{'s' * (count != 1)}"


def has_next_round(ledger: Ledger) -> bool:
    """Asked between rounds. A round robin is drawn up here, and again if somebody has entered late."""
    tournament = ledger.tournament
    if tournament.terms.format in KNOCKOUTS:
        return bool(knockout_of(tournament, ledger.entrants.values(), ledger.matches()).next_round)
    if tournament.terms.format in ALL_PLAY_ALL:
        _bring_plan_up_to_date(ledger)
    elif tournament.entrants < tournament.tables.smallest:
        return False
    return tournament.round < (ledger.tournament.rounds or 0)


def next_round(ledger: Ledger) -> list[Pairing]:
    tournament = ledger.tournament
    if tournament.terms.format in KNOCKOUTS:
        return _knockout_round(ledger)
    if tournament.terms.format == "swiss":
        tables = _swiss_round(ledger)
    else:
        plan = ledger.plan()
        assert plan
        tables = plan.rounds[tournament.round + 1 - plan.first_round]
    return [Pairing(None, position, table, 0) for position, table in enumerate(tables, 1)]


def _bring_plan_up_to_date(ledger: Ledger) -> None:
    tournament, plan = ledger.tournament, ledger.plan()
    field = [entrant.id for entrant in seed_order(ledger.entrants.values()) if entrant.in_starting_field]
    if plan and len(plan.field) == len(field):
        return
    wanted = tournament.terms.rounds and tournament.terms.rounds - tournament.round
    rounds = round_robin.schedule(field, tournament.tables, wanted, [match.entrants for match in ledger.matches()])
    ledger.new_plan = RoundPlan(field, tournament.round + 1, rounds)
    ledger.change(rounds=tournament.round + len(rounds))


def _knockout_round(ledger: Ledger) -> list[Pairing]:
    matches = ledger.matches()
    ties = knockout_of(ledger.tournament, ledger.entrants.values(), matches).next_round
    seated = History(match.entrants for match in matches).seated(tie.entrants for tie in ties)
    return [Pairing(tie.bracket, tie.position, table, tie.advancing) for tie, table in zip(ties, seated, strict=True)]


def _swiss_round(ledger: Ledger) -> Round:
    tournament, matches = ledger.tournament, ledger.matches()
    history = History(match.entrants for match in matches)
    points = {line.entrant: line.points for line in standings(tournament, ledger.entrants.values(), matches)}
    ranking = sorted((entrant.id for entrant in seed_order(ledger.active())), key=lambda id: -points[id])
    if tournament.tables.largest > 2:
        return swiss.group(ranking, tournament.tables, history)
    rounds, field = tournament.rounds or 0, sorted(ranking)
    if not swiss.may_run_dry(len(field), rounds):
        return swiss.pair(ranking, points, history, 0, [])[0]
    plan = ledger.plan() if matches else RoundPlan(field, 1, round_robin.circle(ranking, rounds))
    reserve = plan.rounds if plan and (plan.field, plan.first_round) == (field, tournament.round + 1) else []
    tables, later = swiss.pair(ranking, points, history, rounds - tournament.round - 1, reserve)
    ledger.new_plan = RoundPlan(field, tournament.round + 2, later)
    return tables
