"""The ladders of a competition's stages: making them, keeping their entrants up to date, and reading their results."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from service.actions.backend import Backend
from service.actions.competitions.stage_tournaments import members_of
from service.actions.hosting.bots import version_of
from service.actions.ladders.bots import hosted_entry
from service.domain.competitions.book import CompetitionBook
from service.domain.competitions.director import Ending
from service.domain.competitions.model import Entrant, Part, Placing
from service.domain.competitions.terms import StageDefinition
from service.domain.errors import TooMany
from service.domain.ladders import entries
from service.domain.ladders.book import Book, new_ladder
from service.domain.ladders.entries import BotEntry
from service.domain.ladders.standings import final_order
from service.store.clubs import contest_write
from service.store.hosting.bots import load_bot
from service.store.ids import new_id
from service.store.ladders import books
from service.store.write import Write


def ladder_entry(backend: Backend, book: CompetitionBook, entrant: Entrant, ruleset: str) -> BotEntry | None:
    """The entrant's bot, or else its first member as a remote bot. A ladder has the house bots already."""
    members = members_of(backend, book, entrant, ruleset)
    if not members or not (player := members[0].player) or members[0].guest:
        return None
    name, hosted = members[0].name, members[0].hosted
    if hosted and (stored := load_bot(backend.store, player)):
        return hosted_entry(stored.bot, version_of(backend.store, stored.bot, hosted.version))
    return BotEntry(player=player, name=name, owner=player, owner_name=name, hosted=False)


def open_ladder(
    backend: Backend, book: CompetitionBook, stage: StageDefinition, entrants: Sequence[str]
) -> tuple[Part, Write]:
    """A ladder that opens after its end, as one after the deadline does, plays only its final games."""
    competition, settings = book.competition, backend.settings
    player = competition.organiser.player
    if player and books.count_organised(backend.store, player) >= settings.max_ladders:
        raise TooMany("too_many_ladders", f"One organiser's ladders are limited to {settings.limit('max_ladders')}.")
    terms = stage.ladder_terms(f"{book.definition.name}: {stage.title}", None)
    terms = replace(terms, club=book.definition.club, private=book.definition.private)
    ladder = new_ladder(new_id(book.now), terms, competition.organiser, book.now)
    ladder.change_ladder(competition=competition.id)
    part = _with_entrants(backend, book, stage, ladder, Part(ladder.ladder.id, stage.title), entrants)
    _set_end(book, stage, ladder)
    return part, books.book_write(ladder).add(contest_write(ladder.ladder.contest, held=True))


def update_ladder(backend: Backend, book: CompetitionBook, stage: StageDefinition, part: Part) -> tuple[Part, Write]:
    ladder = books.load_book(backend.store, part.id)
    if ladder is None or ladder.ladder.status == "ended":
        return part, Write()
    for id, player in part.entrants.items():
        if book.entrants[id].withdrawn and player in ladder.entrants:
            entries.withdraw(ladder, player)
    if not entries.is_frozen(ladder):
        # Whoever enters the competition later joins a ladder that is open to everybody.
        field = [entrant.id for entrant in book.active() if not stage.top or entrant.id in part.entrants]
        part = _with_entrants(backend, book, stage, ladder, part, field)
        _set_end(book, stage, ladder)
    if book.competition.status == "cancelled":
        entries.close(ladder)
        ladder.change_ladder(final_games_left=0)
    return part, books.book_write(ladder) if ladder.has_changed() else Write()


def _with_entrants(
    backend: Backend, book: CompetitionBook, stage: StageDefinition, ladder: Book, part: Part, field: Iterable[str]
) -> Part:
    """Enter those who are not on the ladder yet, or have submitted another bot. The ladder follows new versions."""
    players = dict(part.entrants)
    for entrant in (book.entrants[id] for id in field):
        submission, present = entrant.submissions.get(stage.ruleset), ladder.entrants.get(players.get(entrant.id, ""))
        if present and present.status != "withdrawn" and (submission is None or submission.bot == present.player):
            continue
        if entry := ladder_entry(backend, book, entrant, stage.ruleset):
            if present:
                entries.withdraw(ladder, present.player)
            entries.enter(ladder, entry)
            players[entrant.id] = entry.player
    return replace(part, entrants=players)


def _set_end(book: CompetitionBook, stage: StageDefinition, ladder: Book) -> None:
    ladder.change_ladder(terms=replace(ladder.ladder.terms, ends_at=book.definition.ladder_end(stage)))


def ladder_ending(backend: Backend, part: Part) -> Ending | None:
    if not (ladder := books.load_ladder(backend.store, part.id)):
        return Ending(0, is_complete=False)
    return Ending(ladder.version, is_complete=True) if ladder.status == "ended" else None


def ladder_placings(backend: Backend, part: Part) -> list[Placing]:
    """Those of a deleted ladder are all level."""
    seeds = {player: (id, seed) for seed, (id, player) in enumerate(part.entrants.items(), 1)}
    if not (ladder := books.load_book(backend.store, part.id)):
        return [Placing(id, part.id, 1, 0, 1, seed) for id, seed in seeds.values()]
    order = [entrant for entrant in final_order(ladder) or () if entrant.player in seeds]
    return [
        Placing(seeds[one.player][0], part.id, rank, ladder.contenders[one.current].rating, 1, seeds[one.player][1])
        for rank, one in enumerate(order, 1)
    ]
