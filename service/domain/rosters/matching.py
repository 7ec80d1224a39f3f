"""Telling which rows of a roster are people who were listed before, and giving namesakes names of their own."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from itertools import count
from typing import Generic, TypeVar

from msgspec import Struct

from service.domain.names import visible_key
from service.domain.rosters.model import Row, RowError

Key = TypeVar("Key", bound=Hashable)


class Traits(Struct, frozen=True):
    """What a person is recognised by, each in a form that is equal however it was typed. Empty if it is not known."""

    name: str
    id: str
    email: str


def traits(name: str, external_id: str | None, email: str | None) -> Traits:
    id = (external_id or "").casefold()
    if re.fullmatch(r"\d+([,. ]\d{3})*", id):
        # A spreadsheet drops the leading zeros of a number, and may separate its thousands.
        id = re.sub(r"\D", "", id).lstrip("0") or "0"
    return Traits(visible_key(name), id, (email or "").casefold())


def without_number(name: str) -> str:
    """The name that `Namer` was asked for."""
    return re.sub(r" \(\d+\)$", "", name)


def _differ(one: str, other: str) -> bool:
    return bool(one and other and one != other)


def _are_strangers(row: Traits, known: Traits) -> bool:
    """Whether nothing but an id is the same, as happens when two lists number different people alike."""
    same_address = bool(row.email) and row.email == known.email
    return not same_address and bool(known.name) and set(row.name.split()).isdisjoint(known.name.split())


class Matcher(Generic[Key]):
    """Pairs rows with known people: by id, then by address, then by name if no id or address says otherwise.

    A known person whose name is their own choice has an empty `name`, so that a name alone never matches an account.
    """

    def __init__(self, rows: Sequence[Row], known: Mapping[Key, Traits], pause: Callable[[], None]) -> None:
        self.matches: dict[int, Key] = {}
        """By the row's number."""
        self.errors: list[RowError] = []
        self._pause, self._known = pause, dict(known)
        self._rows: dict[int, Traits] = {}
        self._take_rows(rows)
        people = dict(self._rows)
        self._match(lambda person: person.id)
        self._refuse_strangers(people, known)
        self._match(lambda person: person.email and (person.email, person.name))
        self._match(lambda person: person.email, lambda row, other: not _differ(row.id, other.id))
        self._match_names()

    def _take_rows(self, rows: Sequence[Row]) -> None:
        """Refuse a row that nothing tells apart from an earlier one."""
        first: dict[Hashable, int] = {}
        for row in rows:
            self._pause()
            person = traits(row.name, row.external_id, row.email)
            earlier = first.setdefault(person.id or (person.name, person.email), row.number)
            if earlier == row.number:
                self._rows[row.number] = person
            elif person.id:
                self.errors.append(RowError(row.number, f"The id {row.external_id!r} is also in row {earlier}."))
            else:
                detail = f"The name {row.name!r} is also in row {earlier}. Namesakes need different ids or addresses."
                self.errors.append(RowError(row.number, detail))

    def _groups(self, key: Callable[[Traits], Hashable]) -> Iterable[tuple[list[int], list[Key]]]:
        """The rows and the known people that are not yet matched, and share a key that is not empty."""
        groups: defaultdict[Hashable, tuple[list[int], list[Key]]] = defaultdict(lambda: ([], []))
        for number, person in self._rows.items():
            groups[key(person)][0].append(number)
        self._pause()
        for known, person in self._known.items():
            groups[key(person)][1].append(known)
        self._pause()
        return [group for shared, group in groups.items() if shared and all(group)]

    def _match(
        self, key: Callable[[Traits], Hashable], fit: Callable[[Traits, Traits], bool] = lambda *_: True
    ) -> None:
        for numbers, people in self._groups(key):
            if len(numbers) == len(people) == 1 and fit(self._rows[numbers[0]], self._known[people[0]]):
                self.matches[numbers[0]] = people[0]
                del self._rows[numbers[0]], self._known[people[0]]

    def _refuse_strangers(self, rows: Mapping[int, Traits], known: Mapping[Key, Traits]) -> None:
        detail = "Its id belongs to somebody of quite another name. Mend the id, or leave the ids out."
        for row, key in self.matches.items():
            if _are_strangers(rows[row], known[key]):
                self.errors.append(RowError(row, detail))

    def _match_names(self) -> None:
        for numbers, people in self._groups(lambda person: person.name):
            for number in numbers:
                self._pause()
                row = self._rows[number]
                fitting = [key for key in people if _could_be(row, self._known[key])]
                if len(fitting) > 1:
                    detail = "Several people of this name are listed already. Give their ids or addresses."
                    self.errors.append(RowError(number, detail))
                elif fitting:
                    self.matches[number] = fitting[0]
                    people.remove(fitting[0])


def _could_be(row: Traits, known: Traits) -> bool:
    return not _differ(row.id, known.id) and not _differ(row.email, known.email)


class Namer:
    """Gives each newcomer a name that nobody on the list has: the second Wei Chen becomes "Wei Chen (2)".

    The number is public, so it is never taken from an id or an address.
    """

    def __init__(self, taken: Iterable[str], longest: int) -> None:
        self._taken, self._longest = set(map(visible_key, taken)), longest
        self._numbers: defaultdict[str, count[int]] = defaultdict(lambda: count(2))

    def unique(self, name: str) -> str:
        free = name
        while visible_key(free) in self._taken:
            number = f" ({next(self._numbers[visible_key(name)])})"
            free = name[: self._longest - len(number)].rstrip() + number
        self._taken.add(visible_key(free))
        return free
