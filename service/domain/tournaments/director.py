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
from service.domain.tournaments import rounds
from service.domain.tournaments.knockout import Pairing
from service.domain.tournaments.ledger import Ledger
from service.domain.tournaments.model import Match
from service.domain.tournaments.rated import verdict_at_the_deal
from service.domain.tournaments.results import decide, game_result, games_wanted
from service.domain.tournaments.standings import seed_order, standings

GAMES_AT_A_TIME = 200
"""One step starts no more than this, so that its commit does not hold up the store. The next step follows at once."""


def start(ledger: Ledger, by: Actor | None) -> None:
    rounds.check_start(ledger.tournament)
    seed = max((entrant.seed or 0 for entrant in ledger.active()), default=0)
    for entrant in seed_order(ledger.entrants.values()):
        if entrant.status == "invited":
            ledger.put_entrant(replace(entrant, status="dropped"))
            ledger.log("entrant_dropped", f"{entrant.name} had not accepted, and was dropped.", entrant=entrant.id)
        elif entrant.status == "active":
            seed += entrant.seed is None
            ledger.put_entrant(replace(entrant, seed=entrant.seed or seed, in_starting_field=True))
    now, length = ledger.now.date, rounds.expected_rounds(ledger.tournament)
    first_round_at = None if ledger.terms.format == "manual" else now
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


def advance(ledger: Ledger) -> datetime | None:
    """Do what is due. Gives the time at which more will be, unless that depends on a game or a person."""
    if ledger.tournament.status == "scheduled" and (later := _start_on_time(ledger)):
        return later
    if ledger.tournament.status in ("running", "paused"):
        decide_matches(ledger)
        _turn_of_the_round(ledger)
    wake = _start_games(ledger) if ledger.tournament.status == "running" else None
    if ledger.terms.same_deals:
        _reveal_deals(ledger)
    return wake or (ledger.tournament.next_round_at if ledger.tournament.status == "running" else None)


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
    order = sorted(zip(ranks, match.entrants, strict=True))
    return ", ".join(f"{rank}. {ledger.entrants[id].name}" for rank, id in order)


def _turn_of_the_round(ledger: Ledger) -> None:
    """Close a round whose matches are all decided, and pair the next when its time has come."""
    tournament, now = ledger.tournament, ledger.now.date
    if tournament.matches_finished < tournament.matches:
        return
    if tournament.terms.format == "manual":
        if tournament.round >= (tournament.terms.rounds or 1):
            _finish(ledger)
        return
    if (due := tournament.next_round_at) is None:
        ledger.log("round_finished", f"Round {tournament.round} is over.", round=tournament.round)
        due = now + timedelta(seconds=tournament.terms.round_gap_seconds)
    if not rounds.has_next_round(ledger):
        _finish(ledger)
    elif due > now or tournament.status == "paused":
        ledger.change(next_round_at=due)
    else:
        number, ties = tournament.round + 1, rounds.next_round(ledger)
        for tie in ties:
            add_match(ledger, number, tie, deal=tournament.matches + 1)
        ledger.change(next_round_at=None)
        ledger.log("round_paired", f"Round {number} is paired.", round=number)
        decide_matches(ledger)


def _finish(ledger: Ledger) -> None:
    ledger.change(status="finished", ended_at=ledger.now.date, next_round_at=None, rounds=ledger.tournament.round)
    lines = standings(ledger.tournament, ledger.entrants.values(), ledger.matches())
    winners = ledger.names(line.entrant for line in lines if line.rank == 1)
    ledger.log("finished", f"The tournament is over. First place: {winners}.")


def add_match(ledger: Ledger, round: int, tie: Pairing, deal: int, starts_at: datetime | None = None) -> Match:
    ledger.change(round=max(round, ledger.tournament.round))
    match = Match(
        id=f"m{ledger.count('matches')}",
        round=round,
        position=tie.position,
        entrants=tie.entrants,
        bracket=tie.bracket,
        advancing=tie.advancing,
        deal=deal,
        starts_at=starts_at,
        absent=tuple(id for id in tie.entrants if ledger.entrants[id].status != "active"),
    )
    return ledger.put_match(match)


def _start_games(ledger: Ledger) -> datetime | None:
    terms, tournament, now = ledger.terms, ledger.tournament, ledger.now.date
    if terms.format != "manual" and tournament.matches_finished == tournament.matches and not tournament.next_round_at:
        return now  # a round of nothing but byes and forfeits
    playing = Counter(id for match in ledger.current.values() for _ in match.running for id in match.entrants)
    waits = []
    for match in list(ledger.current.values()):
        if match.starts_at and match.starts_at > now:
            waits += [match.starts_at] * (match.result is None)
            continue
        present = [id for id in match.entrants if id not in match.absent]
        room = terms.max_simultaneous_games - max((playing[id] for id in present), default=0)
        if (count := min(room, games_wanted(match, terms) - len(match.games))) <= 0:
            continue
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
    seats = [Seat(name=who.name, player=who.player, house=who.house) for _, who in sorted(members.items())]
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
        creator=tournament.organiser.player,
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
    """A deal is open to all once no table of its round is playing it, or may yet have to."""
    safe: dict[int, float] = {}
    for match in ledger.current.values():
        unplayed = inf if match.result or ledger.tournament.over else len(match.games)
        first_open = match.results.index(None) if match.running else unplayed
        safe[match.deal] = min(safe.get(match.deal, inf), first_open)
    for match in list(ledger.current.values()):
        if (count := int(min(safe[match.deal], len(match.games)))) > match.revealed:
            ledger.revealed += match.games[match.revealed : count]
            ledger.put_match(replace(match, revealed=count))
