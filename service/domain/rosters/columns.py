"""Finding a roster's header, and deciding which column holds what."""

import re
from collections.abc import Collection, Mapping, Sequence

from msgspec import Struct

from service.domain.names import name_key
from service.domain.rosters.model import BadRoster, Field, RosterColumn, Sheet, first_few

HEADER_WITHIN = 30
MAX_COLUMNS = 1_000
"""Further columns are passed over."""

Choices = Mapping[Field, str]
"""The columns that the organiser chose: each a heading, a number such as `#3`, or empty for no column."""

NAME_FIELDS: tuple[Field, ...] = ("name", "first_name", "last_name")

_HEADINGS: dict[Field, list[str]] = {
    "name": [
        "name",
        "player",
        "playername",
        "entrant",
        "entrantname",
        "fullname student studentname studentfullname participant participantname membername learner displayname "
        "firstandlastname firstnamesurname firstnamelastname lastfirst lastnamefirstname namelastfirst sortablename",
    ],
    "first_name": ["firstname firstnames givenname givennames forename forenames first vorname prénom nombre"],
    "last_name": ["lastname surname familyname last nachname nom nomdefamille apellido apellidos"],
    "player": ["gamenightplayer gamenightname gamenightaccount"],
    "email": ["email emailaddress", "mail emailadresse studentemail studentemailaddress adressedecourriel"],
    "id": [
        "externalid",
        "studentid idnumber studentnumber studentno studentidnumber matriculationnumber matrikelnummer idnummer",
        "id",
        "sisuserid sisid userid orgdefinedid",
        "username loginid sisloginid",
    ],
    "team": ["team", "teamname"],
    "bot": ["bot", "housebot", "house"],
    "seed": ["seed", "seeding"],
}
"""For each field, groups of headings as `heading_key` gives them. The first group that a file has is used."""

_RANKS = {
    field: {key: rank for rank, keys in enumerate(groups) for key in keys.split()}
    for field, groups in _HEADINGS.items()
}
_KNOWN = {key for ranks in _RANKS.values() for key in ranks}
_FILLER = {"what", "is", "s", "your", "please", "enter", "the", "optional", "required"}
"""Words that a form's question adds to a heading."""
_NOT_A_PERSON = {"team", "bot", "group", "course", "class", "section", "file", "user", "first", "last", "middle"}
_FORM_HEADINGS = {"timestamp", "completiontime"}
_ADDRESS = re.compile(r"[^\s@<>]@[^\s@<>.]+\.[^\W\d]")


class Header(Struct, frozen=True):
    row: int
    """From 0."""
    merit: tuple[bool, int, int]
    """Whether it has a column of names, how many of its headings we know, and how many it has."""


class Layout(Struct, frozen=True):
    """Where a sheet's header is, and which column holds each field."""

    header_row: int
    headings: list[str]
    places: dict[Field, int]
    columns: list[RosterColumn]

    @property
    def is_form(self) -> bool:
        return _is_form(self.headings)

    def key_of(self, field: Field) -> str | None:
        return heading_key(self.headings[self.places[field]]) if field in self.places else None


def holds_address(cell: str) -> bool:
    return "@" in cell and _ADDRESS.search(cell) is not None


def _words(heading: str) -> list[str]:
    return [word for word in re.findall(r"[^\W_]+", name_key(heading[:200])) if word not in _FILLER]


def heading_key(heading: str) -> str:
    """A heading without case, spaces, punctuation or a question's wording: "What is your name?" gives "name"."""
    return "".join(_words(heading))


def _is_form(headings: Sequence[str]) -> bool:
    return not _FORM_HEADINGS.isdisjoint(map(heading_key, headings))


def _asks_for_a_name(heading: str) -> bool:
    """For headings that we do not know, such as "Name as on your card"."""
    words = _words(heading)
    return "name" in words and _NOT_A_PERSON.isdisjoint(words) and "".join(words) not in _KNOWN


def find_header(rows: Sequence[list[str]], choices: Choices) -> Header:
    """The row that looks most like a header. If none has a heading that we know, it is the first of the widest."""
    chosen = {heading_key(choice) for choice in choices.values()} - {""}
    naming = {key for field in NAME_FIELDS for key in _RANKS[field]} | {"username"} | chosen
    best = Header(0, (False, 0, 0))
    for number, cells in enumerate(rows[:HEADER_WITHIN]):
        keys = [heading_key(cell) for cell in cells[:MAX_COLUMNS] if cell]
        merit = (not naming.isdisjoint(keys), len((_KNOWN | chosen).intersection(keys)), len(keys))
        if merit > best.merit:
            best = Header(number, merit)
    return best


def lay_out(sheet: Sheet, choices: Choices, wanted: Collection[Field]) -> Layout:
    """Find the column of each wanted field. Refuses a sheet with no names, or with two columns that fit one field."""
    header = find_header(sheet.rows, choices)
    if not any(header.merit):
        raise BadRoster("The file is empty.")
    finder = _ColumnFinder(sheet, header.row)
    for field, choice in choices.items():
        finder.choose(field, choice)
    if not any(choices.get(field) for field in ("name", "first_name", "last_name")):
        finder.find_names([field for field in NAME_FIELDS if field not in choices])
    elif not choices.get("name"):
        for field in ("first_name", "last_name"):
            if field not in choices:
                finder.take(field, finder.by_heading(field))
    for field in _HEADINGS:
        if field in wanted and field not in choices and field not in NAME_FIELDS:
            finder.take(field, finder.candidates(field))
    return finder.layout()


class _ColumnFinder:
    def __init__(self, sheet: Sheet, header_row: int) -> None:
        self._header_row = header_row
        self._headings = sheet.rows[header_row]
        self._keys = [heading_key(heading) for heading in self._headings[:MAX_COLUMNS]]
        self._values: list[list[str]] = [[] for _ in self._keys]
        """The cells of each column that are not empty."""
        for cells in sheet.rows[header_row + 1 :]:
            for values, cell in zip(self._values, cells, strict=False):
                if cell:
                    values.append(cell)
        self._places: dict[Field, int] = {}
        self._doubts: list[str] = []

    def choose(self, field: Field, choice: str) -> None:
        if not choice:
            return
        headings = self._headings[:MAX_COLUMNS]
        found = [place for place, heading in enumerate(headings) if name_key(heading) == name_key(choice)]
        found = found or [place for place in range(len(headings)) if choice == f"#{place + 1}"]
        if not found:
            self._doubts.append(f"There is no column {choice!r}. The columns are {self._listed()}.")
        self.take(field, found)

    def take(self, field: Field, places: list[int]) -> None:
        """Read a field from the one column that fits it. Columns with the same values count as one."""
        if any(self._values[place] != self._values[places[0]] for place in places):
            listed = first_few([f"{self._headings[place]!r} (#{place + 1})" for place in places])
            self._doubts.append(f"Several columns could be the {field.replace('_', ' ')}: {listed}. Choose one.")
        elif places:
            self._places[field] = places[0]

    def by_heading(self, field: Field) -> list[int]:
        """The free columns with the best headings for a field. An empty one counts only if all are empty."""
        ranks = _RANKS[field]
        fitting = [place for place in self._free(field) if self._keys[place] in ranks]
        if field == "id" and "completiontime" in self._keys:  # Microsoft Forms calls an answer's number its ID
            fitting = [place for place in fitting if self._keys[place] != "id"]
        fitting = [place for place in fitting if self._values[place]] or fitting
        best = min((ranks[self._keys[place]] for place in fitting), default=0)
        return [place for place in fitting if ranks[self._keys[place]] == best]

    def candidates(self, field: Field) -> list[int]:
        """As `by_heading`, but addresses are also known by their look, since forms call them "Username"."""
        places = self.by_heading(field)
        if field == "email" and not any(map(self._has_addresses, places)):
            return [place for place in self._free(field) if self._has_addresses(place)] or places
        return places

    def find_names(self, fields: Collection[Field]) -> None:
        whole, first, last = (self.by_heading(field) if field in fields else [] for field in NAME_FIELDS)
        if first and last:
            whole = []
        elif whole and (first or last) and self._keys[whole[0]] == "name":
            # Beside "Surname", "Name" is the first name. Beside "First name", it is the surname.
            whole, first, last = [], first or whole, last or whole
        elif whole:
            first = last = []
        elif "name" in fields and not first and not last:
            free = self._free("name")
            whole = [place for place in free if len(self._keys) > 1 and _asks_for_a_name(self._headings[place])]
            whole = whole or [place for place in free if self._keys[place] == "username"]
        for field, places in zip(NAME_FIELDS, (whole, first, last), strict=True):
            self.take(field, places)

    def layout(self) -> Layout:
        field_at = {place: field for field, place in reversed(self._places.items())}
        columns = [
            RosterColumn(place + 1, heading[:200], [value[:80] for value in values[:3]], field_at.get(place))
            for place, (heading, values) in enumerate(zip(self._headings, self._values, strict=False))
            if heading or values
        ]
        if not self._doubts and self._places.keys().isdisjoint([*NAME_FIELDS, "player"]):
            self._doubts.append(
                f"None of the first {HEADER_WITHIN} rows is a header with a column called `name`, and an e-mail "
                f"address is never used as a name. Add such a row above the people, or choose from {self._listed()}."
            )
        if self._doubts:
            raise BadRoster(" ".join(self._doubts), columns=columns)
        return Layout(self._header_row, self._headings, self._places, columns)

    def _free(self, field: Field) -> list[int]:
        """The columns that are not yet taken. One of addresses is free for nothing but `email`."""
        free = [place for place in range(len(self._keys)) if place not in self._places.values()]
        return [place for place in free if field == "email" or not self._has_addresses(place)]

    def _has_addresses(self, place: int) -> bool:
        sample = self._values[place][:20]
        return 2 * sum(map(holds_address, sample)) > len(sample)

    def _listed(self) -> str:
        return first_few([repr(heading) for heading in self._headings if heading])
