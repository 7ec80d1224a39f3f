"""Our games pass the checks that anybody's must, and keep some further conventions of our own."""

import os
import subprocess
import sys
from collections import Counter

import msgspec
import pytest

from gamenight.kit.schema import members
from gamenight.testing import check_game
from service.domain.games import BOXES, RULESETS
from tests.games.golden import FOLDER
from tests.games.tables import hints_for

every_ruleset = pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)

# The state's secret fields, and the comparisons that must not come up empty.
SECRETS = {
    "criteria": ({"hands", "pile"}, ["views", "refusals", "events"]),
    "winter-war": ({"alliances"}, ["views", "refusals", "events", "moves"]),
    "figure-skating": ({"teams"}, ["views", "refusals", "events", "moves"]),
    "triple-lyndig": ({"cards"}, ["views", "refusals", "events", "moves"]),
}


@every_ruleset
def test_the_game_passes_the_conformance_and_secrecy_suites(rules):
    report = check_game(BOXES[rules.id], **hints_for(rules))
    secrets, compared = SECRETS.get(rules.id, (set(), []))
    assert report.secrets == secrets
    assert [kind for kind in compared if report.comparisons[kind] < 10] == []
    played = {name for table in report.tables for name in table.options}
    assert played == set(rules.options_type.__struct_fields__)


@every_ruleset
def test_the_golden_playthrough_matches_in_another_process(rules):
    command = [sys.executable, "-m", "tests.games.golden", rules.id]
    env = {**os.environ, "PYTHONHASHSEED": "random"}
    printed = subprocess.run(command, env=env, cwd=FOLDER.parents[2], capture_output=True, text=True, check=True)
    assert printed.stdout == (FOLDER / f"{rules.id}.txt").read_text()


@every_ruleset
def test_the_box_has_every_part(rules):
    box = BOXES[rules.id]
    assert list(box.bots) == ["greedy", "search", "expert"]
    assert box.starter and box.web and box.terminal and box.encoding
    assert len(box.read_rules()) > 500
    assert rules.data()


@every_ruleset
def test_wire_types_are_named_for_their_game_and_described(rules):
    prefix = rules.view_type.__name__.removesuffix("View")
    _, schemas = msgspec.json.schema_components([rules.view_type, rules.move_type, rules.event_type])
    assert [name for name in schemas if not name.startswith((prefix, "MoveRange", "KeyFrame"))] == []
    assert [name for name, schema in schemas.items() if "description" not in schema] == []


@every_ruleset
def test_the_page_names_every_move_event_and_option(rules):
    page = (FOLDER.parents[2] / "docs" / "games" / f"{rules.id}.md").read_text("utf-8") + BOXES[rules.id].read_rules()
    names = [kind.__struct_config__.tag for kind in (*members(rules.move_type), *members(rules.event_type))]
    names += rules.options_type.__struct_fields__
    assert [name for name in names if f"`{name}`" not in page and f'"{name}"' not in page] == []


def test_no_two_games_share_a_move_type():
    tags = Counter(move.__struct_config__.tag for rules in RULESETS.values() for move in members(rules.move_type))
    assert [tag for tag, count in tags.items() if count > 1] == []
