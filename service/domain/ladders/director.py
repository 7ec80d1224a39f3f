"""One step of a ladder: fit the ratings, choose the next games, and end the ladder when its time has come."""

from collections.abc import Collection, Mapping, Sequence
from itertools import pairwise
from math import ceil, log, sqrt

import numpy as np

from service.domain.bots import SLOW_BOTS
from service.domain.ladders import entries, results
from service.domain.ladders.book import Book
from service.domain.ladders.fit import Array, Fit, fit
from service.domain.ladders.model import Z95, Comparison, Contender, Table
from service.domain.ladders.scheduler import TOP_PLACES, Candidate, Scheduler
from service.domain.ladders.standings import ranked, summary_of

PLACING_LIMIT = 2
"""In `even_games`. A version with no even rival may never reach the precision, and counts as placed after this many."""
ORDERING_LIMIT = 8
TOP_CARE = sqrt(2)
"""The leaders' intervals are to be this many times narrower than the others', which takes twice the games."""
MARK_SHARE = 1 / 16
"""In `even_games`: what a house bot plays for its own sake. After that it plays only where it is a useful rival."""
SLOW_BOT_COST = 50
QUICK_GAME_SECONDS = 0.25
"""A hosted bot that uses more CPU time than this in a game costs more, and so is chosen as a rival less often."""
_NO_LIMIT = 10**6


def step(book: Book, room: Mapping[str, int], unfunded: Collection[str] = ()) -> list[Table]:
    """Bring the ratings up to date, and give the tables to deal. The book must hold all its results.

    `room` gives the most games that each entrant can have in play, and leaves out those that cannot play now. No game
    is dealt for the sake of an owner in `unfunded`. The caller adds the tables to the ladder, by their games' ids.
    """
    if book.ladder.status == "ended":
        return []
    if entries.is_frozen(book):
        entries.close(book)
    index = {number: position for position, number in enumerate(sorted(book.contenders))}
    points = _points(book, index)
    fitted = _fit(book, index, points)
    _record_ratings(book, index, fitted)
    tables = _choose_tables(book, index, fitted, points, room, unfunded)
    if book.ladder.status == "closing":
        book.change_ladder(final_games_left=book.ladder.final_games_left - len(tables))
        if not (tables or book.ladder.tables):
            _end(book, index, fitted)
    return tables


def _points(book: Book, index: Mapping[int, int]) -> Array:
    positions = np.full(book.ladder.contenders, -1)
    positions[list(index)] = list(index.values())
    points = np.zeros((len(index), len(index) + 1))  # the last column takes the rivals that have left the fit
    for number, position in index.items():
        rivals, wins, draws, _ = np.frombuffer(book.results.get(number, b""), results.NUMPY_RECORD).T
        points[position, positions[rivals]] = wins + draws / 2
    return points[:, :-1]


def _fit(book: Book, index: Mapping[int, int], points: Array) -> Fit:
    contenders = [book.contenders[number] for number in index]
    parents = [None if contender.parent is None else index.get(contender.parent) for contender in contenders]
    anchor = next(index[mark.number] for mark in book.marks() if mark.name == book.ladder.anchor)
    start = np.array([contender.rating for contender in contenders], dtype=float)
    return fit(points, parents, anchor, len(book.ladder.layout), start)


def _record_ratings(book: Book, index: Mapping[int, int], fitted: Fit) -> None:
    terms, newly_placed = book.ladder.terms, []
    ratings, margins = fitted.ratings.tolist(), (Z95 * np.sqrt(np.diag(fitted.covariance))).tolist()
    for number, position in index.items():
        contender, margin = book.contenders[number], margins[position]
        is_placed = margin <= terms.precision or contender.games >= PLACING_LIMIT * terms.even_games
        if is_placed and not contender.placed:
            newly_placed.append(contender)
        book.change_contender(
            number,
            rating=round(ratings[position], 1),
            margin=round(margin, 1),
            placed=contender.placed or is_placed,
            against_parent=_compare_with_parent(contender, index, fitted),
        )
    _record_gaps(book, index, fitted)
    for contender in newly_placed:
        entrant = book.entrants.get(contender.player or "")
        if entrant and entrant.status == "active" and entrant.current == contender.number:
            book.tell_owner(entrant, "placed", f"{entrant.name} on {terms.name}: {summary_of(book, entrant)}")


def _compare_with_parent(contender: Contender, index: Mapping[int, int], fitted: Fit) -> Comparison:
    if contender.parent is None or contender.parent not in index:
        return "level"
    lead = fitted.lead(index[contender.number], index[contender.parent])
    if abs(lead) < Z95:
        return "level"
    return "stronger" if lead > 0 else "weaker"


def _record_gaps(book: Book, index: Mapping[int, int], fitted: Fit) -> None:
    """Note who is clearly above the next in the standings. For a bot, the next is the next bot."""
    order = ranked(book)
    for neighbours in (order, [contender for contender in order if contender.player]):
        for upper, lower in pairwise(neighbours):
            is_clear = fitted.lead(index[upper.number], index[lower.number]) >= Z95
            book.change_contender(upper.number, too_close_to=None if is_clear else lower.number)
        if neighbours:
            book.change_contender(neighbours[-1].number, too_close_to=None)


def _choose_tables(
    book: Book, index: Mapping[int, int], fitted: Fit, points: Array, room: Mapping[str, int], unfunded: Collection[str]
) -> list[Table]:
    ladder, field = book.ladder, ranked(book)
    count = ladder.terms.max_simultaneous_games - len(ladder.tables)
    if ladder.status == "closing":
        count = min(count, ladder.final_games_left)
    if count <= 0 or not any(room.get(contender.player or "") for contender in field):
        return []
    leaders = [contender.number for contender in field if contender.player][:TOP_PLACES]
    candidates = [
        _bot_candidate(book, one, room.get(one.player, 0), one.number in leaders, unfunded)
        if one.player
        else _mark_candidate(book, one)
        for one in field
    ]
    positions = [index[contender.number] for contender in field]
    met = points[np.ix_(positions, positions)]
    scheduler = Scheduler(fitted.among(positions), met + met.T, candidates, len(ladder.layout))
    # A game of a replaced version still takes up its bot's room, so bots are looked up by player.
    place_of = {contender.player or contender.number: place for place, contender in enumerate(field)}
    for table in ladder.tables.values():
        seated = (book.contenders[number].player or number for number in table.contenders)
        scheduler.note(Table(tuple(place_of[one] for one in seated if one in place_of), table.sponsor))
    tables: list[Table] = []
    while len(tables) < count and (chosen := scheduler.next_table()):
        seated_in_turn = _rotate(book, [field[place].number for place in chosen.contenders], tables)
        tables.append(Table(seated_in_turn, chosen.sponsor))
    return tables


def _mark_candidate(book: Book, mark: Contender) -> Candidate:
    terms, is_slow = book.ladder.terms, mark.name in SLOW_BOTS
    own_games = 0 if book.ladder.status == "closing" else ceil(MARK_SHARE * terms.even_games)
    return Candidate(
        owner="",
        room=1 if is_slow else _NO_LIMIT,
        cost=SLOW_BOT_COST if is_slow else 1,
        placing_games=own_games - mark.games,
        placing_margin=terms.precision,
    )


def _bot_candidate(book: Book, contender: Contender, room: int, leads: bool, unfunded: Collection[str]) -> Candidate:
    terms, entrant = book.ladder.terms, book.entrants[contender.player or ""]
    cost = max(1, contender.cpu_seconds / (contender.games + 1) / QUICK_GAME_SECONDS)
    if entrant.owner in unfunded:
        return Candidate(owner=entrant.owner, room=room, cost=cost)
    is_closing = book.ladder.status == "closing"
    return Candidate(
        owner=entrant.owner,
        room=room,
        cost=cost,
        placing_games=0 if contender.placed else PLACING_LIMIT * terms.even_games - contender.games,
        placing_margin=terms.precision,
        ordering_games=_NO_LIMIT if is_closing else ORDERING_LIMIT * terms.even_games - contender.games,
        ordering_margin=0 if is_closing else terms.precision / _care(book, contender, leads, len(entrant.contenders)),
    )


def _care(book: Book, contender: Contender, leads: bool, attempts: int) -> float:
    """How many times narrower than the ladder's precision its place in the field has to be.

    The luckiest of n tries at the same strength is about √(2 ln n) standard errors too high. So a version that seems
    better than its parent must show it with errors that shrink as fast, and more tries bring no more luck.
    """
    parent = None if contender.parent is None else book.contenders.get(contender.parent)
    seems_better = parent is not None and contender.rating > parent.rating
    return max(TOP_CARE if leads else 1, sqrt(1 + 2 * log(attempts)) if seems_better else 1)


def _rotate(book: Book, contenders: Sequence[int], dealt: Sequence[Table]) -> tuple[int, ...]:
    """Turn the table so that its contenders take the sides that they have had least often."""
    sides, tables = len(contenders), [*book.ladder.tables.values(), *dealt]
    had = {number: [score.total / (sides - 1) for score in book.contenders[number].by_side] for number in contenders}
    for table in tables:
        for side, number in enumerate(table.contenders):
            if number in had:
                had[number][side] += 1
    turns = [(*contenders[turn:], *contenders[:turn]) for turn in range(sides)]
    return min(turns, key=lambda turned: sum(had[number][side] for side, number in enumerate(turned)))


def _end(book: Book, index: Mapping[int, int], fitted: Fit) -> None:
    book.change_ladder(status="ended", ended_at=book.now.date)
    _record_gaps(book, index, fitted)
    text = f"{book.ladder.terms.name} has ended, and its standings are final."
    for entrant in book.entrants.values():
        if entrant.is_in:
            book.tell_owner(entrant, "ladder_ended", text)
