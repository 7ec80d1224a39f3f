"""Adding ended games to a ladder's results, and benching bots that keep forfeiting."""

from collections.abc import Collection, Mapping, Sequence
from itertools import permutations

from msgspec import Struct

from gamenight.kit.tuples import put
from service.domain.ladders import results
from service.domain.ladders.book import Book
from service.domain.ladders.model import Entrant, LadderScore

GAMES_WATCHED = 10
FORFEITS_TO_BENCH = 5


class EndedGame(Struct, frozen=True):
    """What a ladder needs to know of a game."""

    id: str
    ranks: Sequence[int] | None
    """By seat. None if it was called off."""
    forfeited: Collection[int] = ()
    """The seats that were put out for timeouts or faults."""
    cpu_seconds: Mapping[int, float] = {}
    """By seat."""


def count_games(book: Book, games: Sequence[EndedGame], present: Collection[str] = ()) -> None:
    """Count each game that the ladder still awaits. The book must hold the results of their contenders.

    `present` holds the remote bots that are running. One that was stopped loses its games, but is not benched.
    """
    tables, layout = dict(book.ladder.tables), book.ladder.layout
    scores: dict[int, dict[int, LadderScore]] = {}
    counted = 0
    for game in games:
        table = tables.pop(game.id, None)
        if table is None or game.ranks is None:
            continue
        counted += 1
        for number in set(table.contenders):
            book.change_contender(number, games=book.contenders[number].games + 1)
            if number not in scores:
                scores[number] = results.unpack(book.results.get(number, b""))
        _add_scores(book, scores, table.contenders, [game.ranks[side[0]] for side in layout])
        for number, side in zip(table.contenders, layout, strict=True):
            used = sum(game.cpu_seconds.get(seat, 0) for seat in side)
            book.change_contender(number, cpu_seconds=book.contenders[number].cpu_seconds + used)
            _watch_forfeits(book, number, game.id, any(seat in game.forfeited for seat in side), present)
    book.results.update((number, results.pack(by_rival)) for number, by_rival in scores.items())
    book.change_ladder(tables=tables, games=book.ladder.games + counted)


def _add_scores(
    book: Book, scores: dict[int, dict[int, LadderScore]], contenders: Sequence[int], ranks: Sequence[int]
) -> None:
    for side, other in permutations(range(len(contenders)), 2):
        number, rival, rank, rival_rank = contenders[side], contenders[other], ranks[side], ranks[other]
        if number != rival:  # a house bot may fill several sides
            score = LadderScore(int(rank < rival_rank), int(rank == rival_rank), int(rank > rival_rank))
            scores[number][rival] = scores[number].get(rival, LadderScore()) + score
            by_side = book.contenders[number].by_side
            book.change_contender(number, by_side=put(by_side, side, by_side[side] + score))


def _watch_forfeits(book: Book, number: int, game: str, forfeited: bool, present: Collection[str]) -> None:
    contender = book.contenders[number]
    entrant = book.entrants.get(contender.player or "")
    if entrant is None or entrant.status != "active" or entrant.current != number:
        return
    if not (forfeited or entrant.forfeits) or not (entrant.hosted or entrant.player in present):
        return
    latest = (*entrant.forfeits, forfeited)[-GAMES_WATCHED:]
    book.change_entrant(entrant.player, forfeits=latest if any(latest) else ())
    if sum(latest) >= FORFEITS_TO_BENCH:
        cause = "it crashed, ran out of CPU time or made illegal moves" if entrant.hosted else "it ran out of time"
        reason = (
            f"Version {contender.version} forfeited {sum(latest)} of its last {len(latest)} games, because {cause}. "
            f"`gamenight games logs {game}` shows the latest."
        )
        bench(book, entrant, reason)


def bench(book: Book, entrant: Entrant, reason: str) -> None:
    """Take its rank away, deal it no more games, and tell its owner why."""
    book.change_entrant(entrant.player, status="benched", benched_for=reason)
    remedy = "A new version, or entering it again, takes it off the bench."
    book.tell_owner(entrant, "benched", f"{entrant.name} is benched on {book.ladder.terms.name}. {reason} {remedy}")
