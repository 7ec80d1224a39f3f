"""What a tournament does by itself: it takes in results, decides matches, pairs rounds and starts games.

`advance` may be called at any time and any number of times. It does whatever is due, and nothing if nothing is.
"""

from collections import Counter
from collections.abc import Iterable
from datetime import datetime, timedelta
from math import inf

from msgspec.structs import replace

from gamenight.kit.tuples import put
from service.domain.access import Actor
from service.domain.dealing import GameSetup
from service.domain.errors import Conflict
from service.domain.game import AnyGame, Seat
from service.domain.tournaments import budget
from service.domain.tournaments.formats import check_start, format_of
from service.domain.tournaments.knockout import Pairing
from service.domain.tournaments.ledger import Ledger
from service.domain.tournaments.model import Match, seed_order
from service.domain.tournaments.rated import verdict_at_the_deal
from service.domain.tournaments.results import decide, game_result, games_wanted
from service.domain.tournaments.standings import standings

GAMES_AT_A_TIME = 200
"""One step starts no more than this, so that its commit does not hold up the store. The next step follows at once."""
MAX_GAMES_IN_PLAY = 2000
"""In one tournament. Further games start as these end."""


def start(ledger: Ledger, by: Actor | None) -> None:
    """Drop those who have not accepted, and give everybody else a seed. `by` is None for a start on time."""
    check_start(ledger.tournament)
    budget.reserve_games(ledger)
    format = format_of(ledger.terms)
    seed = max((entrant.seed or 0 for entrant in ledger.active()), default=0)
    for entrant in seed_order(ledger.entrants.values()):
        if entrant.status == "invited":
            ledger.put_entrant(replace(entrant, status="dropped"))
            ledger.log("entrant_dropped", f"{entrant.name} had not accepted, and was dropped.", entrant=entrant.id)
        elif entrant.status == "active":
            if entrant.seed is None:
                seed += 1
            ledger.put_entrant(
                replace(ledger.with_versions(entrant), seed=entrant.seed or seed, in_starting_field=True)
            )
    now, length = ledger.now.date, format.expected_rounds(ledger.tournament)
    first_round_at = now if format.pairs_itself else None
    ledger.change(status="running", started_at=now, next_round_at=first_round_at, rounds=length, start_refused=False)
    ledger.log("started", f"The tournament started with {ledger.tournament.entrants} entrants.", by)


def record(ledger: Ledger, games: Iterable[AnyGame]) -> None:
    """Take in those of these games that have ended. One that is already known changes nothing."""
    matches = {game: match.id for match in ledger.current.values() for game in match.running}
    for game in games:
        if game.over and game.id in matches:
            match = ledger.current[matches.pop(game.id)]
            number = match.games.index(game.id)
            result = game_result(game, ledger.tournament.tables.sides(len(match.entrants), number))
            ledger.put_match(replace(match, results=put(match.results, number, result)))
            ledger.count("games_finished")


def advance(ledger: Ledger, *, may_pair: bool = True) -> datetime | None:
    """Do what is due. Returns the time at which more will be, or None if that depends on a game or a person.

    Pairing can take long. With `may_pair` false it is left undone, and `ledger.awaits_pairing` is set instead.
    """
    if ledger.tournament.status == "scheduled" and (later := _start_on_time(ledger)):
        return later
    if ledger.tournament.status in ("running", "paused"):
        decide_matches(ledger)
        if ledger.tournament.matches_finished == ledger.tournament.matches:
            if may_pair:
                _end_round(ledger)
            else:
                ledger.awaits_pairing = True
    wake = _start_games(ledger) if ledger.tournament.status == "running" else None
    if ledger.terms.same_deals:
        _reveal_deals(ledger)
    if ledger.awaits_pairing or ledger.tournament.status != "running":
        return None
    return wake or ledger.tournament.next_round_at


def _start_on_time(ledger: Ledger) -> datetime | None:
    starts_at = None if ledger.tournament.start_refused else ledger.terms.starts_at
    if starts_at is None or starts_at > ledger.now.date:
        return starts_at
    try:
        start(ledger, None)
    except Conflict as refusal:
        ledger.change(start_refused=True)
        ledger.log("start_refused", f"It could not start on time, and waits for the organiser. {refusal}")
    return None


def decide_matches(ledger: Ledger) -> None:
    """Give a result to each match that has had all its games."""
    for match in list(ledger.current.values()):
        if match.result or match.running or len(match.games) < games_wanted(match, ledger.terms):
            continue
        result = decide(match, ledger.terms, [ledger.entrants[id].seed or 0 for id in match.entrants])
        ledger.put_match(replace(match, result=result))
        ledger.count("matches_finished")
        text = f"{ledger.names(match.entrants)} had a bye."
        if len(match.entrants) > 1:
            how = {"forfeit": " (by forfeit)", "seed": " (by seed)"}.get(result.decided_by, "")
            text = f"{places(ledger, match, result.ranks)}{how}."
        ledger.log("match_finished", text, round=match.round, match=match.id)


def places(ledger: Ledger, match: Match, ranks: Iterable[int]) -> str:
    """Such as "1. Ann, 2. Bob"."""
    order = sorted(zip(ranks, match.entrants, strict=True))
    return ", ".join(f"{rank}. {ledger.entrants[id].name}" for rank, id in order)


def _end_round(ledger: Ledger) -> None:
    """With every match decided: finish the tournament, or pair the next round if its time has come."""
    tournament, format, now = ledger.tournament, format_of(ledger.terms), ledger.now.date
    if not format.pairs_itself:
        if not format.has_next_round(ledger):
            finish(ledger)
        return
    if (due := tournament.next_round_at) is None:
        ledger.log("round_finished", f"Round {tournament.round} is over.", round=tournament.round)
        due = now + timedelta(seconds=tournament.terms.round_gap_seconds)
    if not format.has_next_round(ledger):
        finish(ledger)
    elif due > now or tournament.status == "paused":
        ledger.change(next_round_at=due)
    else:
        number = tournament.round + 1
        for pairing in format.next_round(ledger):
            add_match(ledger, number, pairing, deal=tournament.matches + 1)
        ledger.change(next_round_at=None)
        ledger.log("round_paired", f"Round {number} is paired.", round=number)
        decide_matches(ledger)


def finish(ledger: Ledger) -> None:
    ledger.change(status="finished", ended_at=ledger.now.date, next_round_at=None, rounds=ledger.tournament.round)
    budget.release_unplayed_games(ledger)
    lines = standings(ledger.tournament, ledger.entrants.values(), list(ledger.matches()))
    winners = ledger.names(line.entrant for line in lines if line.rank == 1)
    ledger.log("finished", f"The tournament is over. First place: {winners}.")


def add_match(ledger: Ledger, round: int, pairing: Pairing, deal: int, starts_at: datetime | None = None) -> Match:
    ledger.change(round=max(round, ledger.tournament.round))
    match = Match(
        id=f"m{ledger.count('matches')}",
        round=round,
        position=pairing.position,
        entrants=pairing.entrants,
        bracket=pairing.bracket,
        advancing=pairing.advancing,
        deal=deal,
        starts_at=starts_at,
        absent=tuple(id for id in pairing.entrants if ledger.entrants[id].status != "active"),
    )
    return ledger.put_match(match)


def _start_games(ledger: Ledger) -> datetime | None:
    """Start each game whose entrants are free. Returns the time at which more can start, if that is known."""
    terms, tournament, now = ledger.terms, ledger.tournament, ledger.now.date
    round_over = tournament.matches_finished == tournament.matches
    if format_of(terms).pairs_itself and round_over and not tournament.next_round_at:
        return now  # the round just paired held only byes and forfeits, so the next step ends it
    playing = Counter(id for match in ledger.current.values() for _ in match.running for id in match.entrants)
    waits = []
    for match in list(ledger.current.values()):
        if match.starts_at and match.starts_at > now:
            if match.result is None:
                waits.append(match.starts_at)
            continue
        present = [id for id in match.entrants if id not in match.absent]
        room = terms.max_simultaneous_games - max((playing[id] for id in present), default=0)
        if (count := min(room, games_wanted(match, terms) - len(match.games))) <= 0:
            continue
        if ledger.tournament.games - ledger.tournament.games_finished + count > MAX_GAMES_IN_PLAY:
            break
        if len(ledger.new_games) >= GAMES_AT_A_TIME:
            return now
        games = tuple(_open_game(ledger, match, len(match.games) + number) for number in range(count))
        ledger.put_match(replace(match, games=match.games + games, results=match.results + (None,) * count))
        playing.update(present * count)
        text = f"{ledger.names(match.entrants)}: game {len(match.games) + 1} has started."
        ledger.log("games_started", text, round=match.round, match=match.id, games=games)
    return min(waits, default=None)


def _open_game(ledger: Ledger, match: Match, number: int) -> str:
    tournament, terms = ledger.tournament, ledger.terms
    sides = dict(zip(match.entrants, tournament.tables.sides(len(match.entrants), number), strict=True))
    members = {
        seat: (team := ledger.entrants[id].members)[place % len(team)]
        for id, side in sides.items()
        for place, seat in enumerate(side)
    }
    seats = [
        Seat(name=who.name, player=who.player, house=who.house, hosted=who.hosted, label=who.label)
        for _, who in sorted(members.items())
    ]
    deal = f"deal {match.deal}" if terms.same_deals else f"match {match.id}"
    # The time sorts it among other games, and the rest cannot be guessed.
    id = f"{ledger.now.wall:011x}{ledger.secret_bytes(f'id {match.id} {number}').hex()[:10]}"
    setup = GameSetup(
        id=id,
        rules=terms.rules,
        seats=seats,
        options=terms.game_options(),
        seed=ledger.secret_bytes(f"{deal} game {number}"),
        clock=terms.clock,
        private=terms.private,
        audience=tournament.contest.audience,
        creator=tournament.contest.creator,
        tournament=tournament.id,
        embargoed=terms.same_deals,
        rated=terms.rated,
        verdict=verdict_at_the_deal(ledger, match, members.values()),
        resigned=tuple(sides[absent][0] for absent in match.absent),
    )
    ledger.new_games.append(setup)
    ledger.count("games")
    return id


def _reveal_deals(ledger: Ledger) -> None:
    """Stop hiding the games of each deal that no table is playing, or may yet have to play."""
    played_by_all: dict[int, float] = {}  # for each set of matches that share deals, how many deals all have finished
    for match in ledger.current.values():
        played: float = len(match.games)
        if match.running:
            played = match.results.index(None)
        elif match.result or ledger.tournament.over:
            played = inf
        played_by_all[match.deal] = min(played_by_all.get(match.deal, inf), played)
    for match in list(ledger.current.values()):
        if (count := int(min(played_by_all[match.deal], len(match.games)))) > match.revealed:
            ledger.revealed += match.games[match.revealed : count]
            ledger.put_match(replace(match, revealed=count))
