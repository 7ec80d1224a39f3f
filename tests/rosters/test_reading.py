"""Reading the files that spreadsheets save."""

import pytest

from service.actions.rosters.files import RosterFile, reading
from service.domain.errors import Refusal
from service.domain.rosters.model import BadRoster
from service.domain.rosters.reader import CLUB_ROSTER, TOURNAMENT_ROSTER
from service.settings import Settings
from tests.rosters import files


def read_roster(data, encoding=None, kind=TOURNAMENT_ROSTER, **choices):
    with reading(
        Settings(), RosterFile(data.encode() if isinstance(data, str) else data, encoding, choices), kind
    ) as roster:
        return roster


def names(data, **how):
    return [row.name for row in read_roster(data, **how).rows]


CLEAN = 'name,bot,seed\nZoë Müller,,1\n"O\'Neil, Pat",,2\nSteady,greedy,3\n'
SEMICOLONS = "name;bot;seed\r\nZoë Müller;;1\r\nO'Neil, Pat;;2\r\nSteady;greedy;3\r\n"
ROWS = [("Zoë Müller", None, 1), ("O'Neil, Pat", None, 2), ("Steady", "greedy", 3)]

SAME = {
    "clean": CLEAN.encode(),
    "semicolons with a mark": SEMICOLONS.encode("utf-8-sig"),
    "unicode text": SEMICOLONS.replace(";", "\t").encode("utf-16"),
    "unicode text with no mark": SEMICOLONS.replace(";", "\t").encode("utf-16-be"),
    "western code page": SEMICOLONS.encode("cp1252"),
    "old Mac line ends": CLEAN.replace("\n", "\r").encode(),
    "declared separator": ("sep=|\n" + SEMICOLONS.replace(";", "|")).encode(),
    "title and gaps": b"Winter Cup; entrants,,\nName,,\n,,\n" + CLEAN.replace("\n", "\n,,\n\n").encode(),
    "a total below": (CLEAN + ",,\nTotal,,6\n").encode(),
    "pasted from a chat": f"```csv\n{CLEAN}```\n".encode(),
    "scientific numbers": SEMICOLONS.replace("1", "1E+00").replace("3", "3,00E+00").encode(),
    "case and spaces": CLEAN.replace("name,bot,seed", " Name ,BOT, Seed").replace("greedy", " Greedy ").encode(),
    "extra columns": 'Seed,Mail,Player,House\n1.0,z@x,Zoë Müller,-\n2,,"O\'Neil, Pat"\n3,,Steady,greedy'.encode(),
}


@pytest.mark.parametrize("variant", SAME)
def test_the_same_roster_however_it_was_saved(variant):
    roster = read_roster(SAME[variant])
    assert ([(row.name, row.bot, row.seed) for row in roster.rows], roster.errors) == (ROWS, [])


def test_a_name_that_was_kept_as_text_is_read_back():
    assert [row.name for row in read_roster(b"name\n'=1+1\n'tis\nNone\n").rows] == ["=1+1", "'tis", "None"]


def test_a_last_row_that_may_be_a_total_is_never_taken_for_an_entrant():
    (error,) = read_roster(b"name\nAnn\nBob\nTotal:\n").errors
    assert (error.row, error.detail[:25]) == (4, "'Total:' could be a total")
    assert [row.name for row in read_roster(b"name\nAnn\nTotal\nBob\n").rows] == ["Ann", "Total", "Bob"]


def test_errors_name_the_row_as_the_spreadsheet_numbers_it():
    roster = read_roster(b"Cup\n\nname,seed\nAnn,1.000\n,4\nO'Neil, Pat,5\nBob,0\nCy,2\nDi,1.5E+00\n")
    assert [(error.row, error.detail[:22]) for error in roster.errors] == [
        (4, "The seed '1.000' is no"),
        (5, "The name is blank."),
        (6, "It has more cells than"),
        (7, "The seed '0' is not a "),
        (9, "The seed '1.5E+00' is "),
    ]


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "empty"),
        (b"Ann\nBob\n", "a header with a column called `name`"),
        (b"name,seed\n", "no entrant below"),
        (b"name,Name\nAnn,Lee\n", "Several columns could be the name"),
        (b'name,note\nAnn,"open\nBob,\n', "Row 2: A quotation mark is opened and never closed"),
        (b"PK\x03\x04\x14\x00", ".xlsx"),
        ("Timestamp,Username\n9:15,ann@example.edu\n", "address is never used as a name"),
        (b"name\n" + "Дмитрий".encode("cp1251"), "name its `encoding`"),
    ],
)
def test_what_cannot_be_told_is_refused_with_the_reason(data, reason):
    with pytest.raises(Refusal, match=reason):
        read_roster(data)


def test_a_named_encoding_settles_it():
    assert "check the accents" in read_roster("name\nŁukasz\n".encode("cp1250")).notes[1]
    assert read_roster("name\nŁukasz\n".encode("cp1250"), "windows-1250").rows[0].name == "Łukasz"
    for name in ("klingon", "hex", "unicode_escape", "UTF7", "punycode"):
        with pytest.raises(Refusal, match="no text encoding"):
            read_roster(b"name\nAnn\n", name)


IDS, ADDRESSES, NONE = ["1000", "1001"], ["u1000@example.edu", "u1001@example.edu"], [None, None]
CELLS = [["Autumn"], [], ["First name", "Surname", "ID number"], ["Zoë", "Müller", 1000], ["Tomás", "Yağcioğlu", 1001]]
EXPORTS = {
    "Canvas": (files.CANVAS, IDS, NONE),
    "Moodle": (files.MOODLE, IDS, ADDRESSES),
    "Blackboard": (files.BLACKBOARD.encode("utf-16"), IDS, NONE),
    "a form with teams": (files.FORM_WITH_TEAMS, NONE, ADDRESSES),
    "a form that one person answered twice": (files.FORM_WITH_USERNAMES, NONE, ADDRESSES),
    "Microsoft Forms": (files.MICROSOFT_FORMS, NONE, ADDRESSES),
    "name and surname": (files.NAME_AND_SURNAME, NONE, ADDRESSES),
    "surnames first": ('name\n"Müller, Zoë"\n"Yağcioğlu,Tomás"\n', NONE, NONE),
    "xlsx": (files.xlsx(CELLS), IDS, NONE),
    "ods": (files.ods(CELLS), IDS, NONE),
}


@pytest.mark.parametrize("kind", [CLUB_ROSTER, TOURNAMENT_ROSTER], ids=["club", "tournament"])
@pytest.mark.parametrize("export", EXPORTS)
def test_what_gradebooks_and_forms_export(export, kind):
    data, ids, addresses = EXPORTS[export]
    roster = read_roster(data, kind=kind)
    people = list(zip(["Zoë Müller", "Tomás Yağcioğlu"], ids, addresses, strict=True))
    assert ([(row.name, row.external_id, row.email) for row in roster.rows], roster.errors) == (people, [])
    assert not any(row.bot or row.player for row in roster.rows)


def test_suffixes_and_single_names_survive_the_turning_round():
    roster = 'Student\n"King, Jr., Martin"\n"Lee, Ann, PhD"\nSukarno\n"Bo Dahl, Jr."\n'
    assert names(roster) == ["Martin King, Jr.", "Ann Lee, PhD", "Sukarno", "Bo Dahl, Jr."]


def test_columns_in_doubt_are_listed_and_can_be_chosen():
    with pytest.raises(BadRoster, match=r"'Full name' \(#1\), 'Display name' \(#2\)") as refused:
        read_roster(files.TWO_NAMES)
    assert [(column.examples, column.read_as) for column in refused.value.columns] == [
        (["Zoë Müller"], None),
        (["Zo"], None),
        (["u1000@example.edu"], "email"),
    ]
    assert names(files.TWO_NAMES, name="display NAME") == names(files.TWO_NAMES, name="#2") == ["Zo"]
    assert names("Wer;Wo\nAnn;Ulm\n", name="Wer") == ["Ann"]
    assert read_roster(files.FORM_WITH_TEAMS, team="").rows[0].team is None
    assert read_roster(files.CANVAS, id="SIS User ID").rows[0].external_id == "S1000"
    assert "must not become a public name" in read_roster(files.TWO_NAMES, name="Email").errors[0].detail


def test_an_id_that_a_spreadsheet_rounded_is_refused():
    roster = read_roster("name,id\nAnn,1.23457E+11\nBob,0042\nCy,17.0\nDi,1.002E+03\n")
    assert ([error.row for error in roster.errors], [row.external_id for row in roster.rows]) == (
        [2],
        ["0042", "17", "1002"],
    )


@pytest.mark.parametrize(
    "workbook",
    [
        files.xlsx([["name"]], '<row r="1048576"><c r="CA1048576"><v>1</v></c></row>'),
        files.ods([["name"]], repeated=50_000),
    ],
    ids=["a cell in the far corner", "repeated cells"],
)
def test_a_small_workbook_that_would_fill_the_memory_is_refused(workbook):
    assert len(workbook) < 2000
    with pytest.raises(BadRoster, match="too large"):
        read_roster(workbook)
