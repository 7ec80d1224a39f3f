"""A ladder and its entrants as the API shows them."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import asdict

from gamenight.kit.schema import Time
from service.domain.game import Clock
from service.domain.ladders.book import Book
from service.domain.ladders.model import Contender, Entrant, EntrantStatus, Ladder, LadderScore, LadderStatus
from service.domain.ladders.standings import interval, rank_of, summary_of


class ShownLadder(Struct, frozen=True, kw_only=True):
    """A standing contest in one game, which schedules its own games and ranks bots' versions."""

    id: Annotated[str, Meta(description="A game's public ladder has the game's id.")]
    name: str
    ruleset: str
    options: dict[str, Any]
    entrants_per_table: int
    clock: Annotated[Clock, Meta(description="For remote bots.")]
    cpu_seconds: Annotated[float | None, Meta(description="For a hosted bot's turn. Null stands for the server's.")]
    precision: Annotated[float, Meta(description="A version is placed once its interval is within this many Elo.")]
    max_simultaneous_games: int
    max_bots_per_owner: int | None
    ends_at: Annotated[Time | None, Meta(description="When the versions are frozen.")]
    final_games_per_entrant: Annotated[int, Meta(description="The budget of games after that.")]
    status: Annotated[LadderStatus, Meta(description="It is `closing` while it plays its final games.")]
    version: Annotated[int, Meta(description="It rises with each change. Send it as `after` to wait for the next.")]
    organiser: Annotated[str | None, Meta(description="Null for a game's public ladder.")]
    anchor: Annotated[str, Meta(description="The house bot that is rated 1000.")]
    entrants: int
    games: Annotated[int, Meta(description="How many have been counted.")]
    games_in_play: Annotated[int, Meta(description="With none, the ladder is resting.")]
    created_at: Time | None
    ended_at: Time | None
    club: Annotated[str | None, Meta(description="The id of the club that holds it.")]
    private: Annotated[bool, Meta(description="Only its club, or else those invited, see it and its games.")]


class LadderVersion(Struct, frozen=True, kw_only=True):
    """One version's rating."""

    version: int
    rating: float
    low: float
    high: float
    games: int


class LadderRival(Struct, frozen=True):
    """Results against one version of a rival, or against a house bot."""

    name: str
    version: int | None
    score: LadderScore


class LadderSide(Struct, frozen=True):
    """Results from one side of the table."""

    seats: tuple[int, ...]
    score: LadderScore


class LadderEntrant(Struct, frozen=True, kw_only=True):
    """A bot on a ladder. All but `versions` is about its current version."""

    ladder: str
    ladder_version: Annotated[int, Meta(description="Send it as `after` to wait for a change.")]
    ladder_status: LadderStatus
    name: str
    owner: str
    hosted: bool
    status: EntrantStatus
    version: int
    rank: Annotated[int | None, Meta(description="Null unless it is `active`.")]
    rating: float
    low: float
    high: float
    games: int
    placed: Annotated[bool, Meta(description="Its interval has been as narrow as the ladder asks, or as it can get.")]
    held_up: Annotated[bool, Meta(description="It is not placed, but gets no games for now. `summary` says why.")]
    summary: Annotated[str, Meta(description="Where it stands, or why it is benched, in a sentence.")]
    versions: Annotated[list[LadderVersion], Meta(description="Oldest first; at most the last 100.")]
    by_rival: Annotated[list[LadderRival], Meta(description="The most often met first; at most 100.")]
    by_seat: list[LadderSide]


def show_ladder(ladder: Ladder) -> ShownLadder:
    return ShownLadder(
        id=ladder.id,
        status=ladder.status,
        version=ladder.version,
        organiser=ladder.organiser.name if ladder.organiser else None,
        anchor=ladder.anchor,
        entrants=ladder.entrants,
        games=ladder.games,
        games_in_play=len(ladder.tables),
        created_at=ladder.created_at,
        ended_at=ladder.ended_at,
        **asdict(ladder.terms),
    )


def show_entrant(
    book: Book, entrant: Entrant, versions: Sequence[Contender], rivals: Mapping[Contender, LadderScore]
) -> LadderEntrant:
    current = book.contenders[entrant.current]
    return LadderEntrant(
        ladder=book.ladder.id,
        ladder_version=book.ladder.version,
        ladder_status=book.ladder.status,
        name=entrant.name,
        owner=entrant.owner_name,
        hosted=entrant.hosted,
        status=entrant.status,
        version=current.version or 0,
        rank=rank_of(book, entrant)[0],
        games=current.games,
        placed=current.placed,
        held_up=entrant.held_up is not None,
        summary=summary_of(book, entrant),
        versions=[LadderVersion(version=one.version or 0, games=one.games, **interval(one)) for one in versions],
        by_rival=[LadderRival(rival.name, rival.version, score) for rival, score in rivals.items()],
        by_seat=[LadderSide(seats, score) for seats, score in zip(book.ladder.layout, current.by_side, strict=True)],
        **interval(current),
    )
