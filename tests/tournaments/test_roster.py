"""Reading the files that spreadsheets save."""

import pytest

from service.domain.errors import Refusal
from service.domain.tournaments.roster import read_roster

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


def test_a_teams_rows_need_not_be_together():
    roster = read_roster(b"team,name\nIcicles,Ann\n,Solo\nICICLES,Bob\n")
    assert [[row.name for row in rows] for rows in roster.entrants()] == [["Ann", "Bob"], ["Solo"]]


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
        (b"name,Name\nAnn,Lee\n", "two columns called 'name'"),
        (b'name,note\nAnn,"open\nBob,\n', "Row 2: A quotation mark is opened and never closed"),
        (b"PK\x03\x04\x14\x00", ".xlsx"),
        ("name\nŁukasz\n".encode("cp1250"), "row 2 could read .*'Łukasz' .cp1250"),
        (b"name\n" + "Дмитрий".encode("cp1251"), "name its `encoding`"),
        ("name\nZoë Müller\n".encode("mac_roman"), "name its `encoding`"),
    ],
)
def test_what_cannot_be_told_is_refused_with_the_reason(data, reason):
    with pytest.raises(Refusal, match=reason):
        read_roster(data)


def test_a_named_encoding_settles_it():
    assert read_roster("name\nŁukasz\n".encode("cp1250"), "windows-1250").rows[0].name == "Łukasz"
    for name in ("klingon", "hex", "unicode_escape", "UTF7", "punycode"):
        with pytest.raises(Refusal, match="no text encoding"):
            read_roster(b"name\nAnn\n", name)
