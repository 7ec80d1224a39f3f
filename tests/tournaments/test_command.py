"""`gamenight tournament`, and the organiser's guide."""

import re
import shlex
import subprocess
from datetime import UTC, datetime
from pathlib import Path

import pytest
import typer
from typer.testing import CliRunner

from gamenight.cli import app
from gamenight.commands.tournament.times import read_time
from tests.servers import GAMENIGHT
from tests.tournaments.by_hand import read_csv

GUIDE = (Path(__file__).parents[2] / "docs/tournaments.md").read_text("utf-8")


def blocks(language):
    return "".join(re.findall(rf"```{language}\n(.*?)```", GUIDE, re.DOTALL))


@pytest.fixture
def run(server, tmp_path, monkeypatch):
    """The command, in this process, in an empty folder and with no saved tokens."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("GAMENIGHT_TOKEN", raising=False)
    for name, value in {"GAMENIGHT_URL": server.url, "XDG_CONFIG_HOME": tmp_path, "LOGNAME": tmp_path.name}.items():
        monkeypatch.setenv(name, str(value))
    return lambda *arguments, **more: CliRunner().invoke(app, ["tournament", *arguments], **more)


def test_the_guides_commands_run_in_order(run):
    script = f'set -e -o pipefail\ngamenight() {{ {shlex.join(GAMENIGHT)} "$@"; }}\n{blocks("sh")}'
    done = subprocess.run(["bash", "-c", script], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    for said in (
        "5 entrants will play 3 rounds, with 2 tables of 2 and 1 bye in each round.",
        "finished, round 3 of 3. Games: 12 played.",
        "You are Zoë Müller. e3 Zoë Müller: active",
        "A dry run: it would add 2 of 2 entrants.",
        "m1 now stands: 1. Dice Cup, 1. Steady.",
        "Latecomer entered late.",
    ):
        assert said in done.stdout
    assert sum(float(row["points"]) for row in read_csv(Path("standings.csv").read_bytes())) == 9
    assert len(read_csv(Path("matches.csv").read_bytes())) == 15


def test_the_guides_python_runs(run, capsys):
    exec(blocks("python"), {})
    assert re.search(r"First place: (.*)\.\n\1 won\n$", capsys.readouterr().out)


def test_names_are_never_markup_and_watch_is_live_in_a_terminal(run):
    id = run(
        "create", "[red]Cup[/]", "criteria", "--points", "3,1,0", "--round-gap-seconds", "1", "--rounds", "2"
    ).stdout.strip()
    for name in ("[/bold]", ":smile:"):
        run("add", id, name, "--house", "random")
    run("start", id)
    watched = run("watch", id, env={"FORCE_COLOR": "1", "TERM": "xterm"})
    assert "running, round" in watched.stdout
    for result in (watched, *(run(command, id) for command in ("standings", "entrants", "matches", "audit"))):
        assert result.exit_code == 0
        assert "[/bold]" in result.stdout and ":smile:" in result.stdout
    assert run("list", "--mine").stdout.splitlines()[2].split()[:2] == [id, "[red]Cup[/]"]


def test_bad_input_gets_one_line_that_names_the_cause(run):
    id = run("create", "Cup", "criteria").stdout.strip()
    Path("bad.csv").write_text("name,bot\nOdd,clever\n")
    for arguments, cause in [
        (["import", id, "missing.csv"], "missing.csv: No such file"),
        (["import", id, "bad.csv"], "Row 2: There is no house bot 'clever'"),
        (["start", id], "needs 2 entrants, and it has 0"),
        (["watch", "nothing"], "There is no tournament 'nothing'"),
        (["withdraw", id, "Nobody"], "There is no entrant 'Nobody'"),
        (["join", id, "--claim-code", "e9-00"], "This invitation is not valid"),
        (["create", "Cup", "criteria", "--format", "ladder"], "round_robin"),
        (["create", "Cup", "criteria", "--points", "3,1"], "three numbers"),
        (["create", "Cup", "criteria", "--round-gap-seconds", "nan"], "finite"),
        (["create", "Cup", "criteria", "--places", "inf,0"], "takes numbers"),
        (["create", "Caf\udce9", "criteria"], "UTF-8"),
        (["standings", "Caf\udce9"], "encoding"),
    ]:
        result = run(*arguments)
        assert (result.exit_code, result.stderr.count("\n")) == (1, 1), result.output
        assert cause in result.stderr


def test_a_time_needs_one_clear_zone(capsys):
    for text in ("2030-07-01 19:00 Europe/London", "2030-07-01T20:00+02:00", "2030-07-01 18:00 UTC"):
        assert read_time(text) == datetime(2030, 7, 1, 18, tzinfo=UTC)
    assert read_time("2030-01-15 13:00 EST") == read_time("2030-01-15 19:00 CET") == read_time("2030-01-15 18:00 UTC")
    for text, cause in [
        ("2030-07-01 19:00", "one time zone"),
        ("2030-07-01 19:00 Narnia", "no time zone"),
        ("2027-07-20 19:00 EST", "ambiguous"),
        ("2027-07-20 19:00 cet", "ambiguous"),
        ("2027-01-20 19:00 EDT", "ambiguous"),
        ("01/07/2030 19:00 UTC", "Cannot read"),
        ("2030-10-27 01:30 Europe/London", "comes twice"),
    ]:
        with pytest.raises(typer.Exit):
            read_time(text)
        assert cause in capsys.readouterr().err
