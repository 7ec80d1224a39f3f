"""A competition's file, and the commands that write and apply it."""

import codecs

import pytest
from typer.testing import CliRunner

from gamenight.cli import app
from gamenight.commands.competition.files import read_definition


@pytest.fixture
def command(server, ada, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    env = {"GAMENIGHT_URL": server.url, "GAMENIGHT_TOKEN": ada.token}
    return lambda *arguments: CliRunner(env=env).invoke(app, ["competition", *arguments], catch_exceptions=False)


@pytest.mark.parametrize("template", ["course", "cup", "season"])
def test_a_template_works_as_it_is_and_applying_it_again_amends(command, template, ada, tmp_path):
    file = tmp_path / f"{template}.toml"
    assert command("new", template).exit_code == 0
    dry_run = command("apply", file.name, "--dry-run")
    assert dry_run.exit_code == 0, dry_run.output
    assert "This would create a competition. With 16 entrants" in dry_run.output
    applied = command("apply", file.name)
    assert applied.exit_code == 0, applied.output
    id = applied.stdout.strip()
    renamed = file.read_text().replace('name = "', 'name = "Café ', 1)
    file.write_bytes(codecs.BOM_UTF8 + renamed.replace("\n", "\r\n").encode())
    assert command("apply", file.name).stdout.strip() == id
    made = ada.ok("GET", f"/v1/competitions/{id}")
    assert made["name"].startswith("Café ")
    assert ada.ok("PUT", f"/v1/competitions/{id}", made["definition"])["definition"] == made["definition"]
    assert "Next: " in command("show", id).output


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("2030-07-01 18:00:00", "2030-07-01T18:00:00+01:00"),
        ('"2030-01-01 18:00"', "2030-01-01T18:00:00+00:00"),
        ("2030-07-01T18:00:00-04:00", "2030-07-01T18:00:00-04:00"),
        ('"2030-07-01 18:00 Asia/Tokyo"', "2030-07-01T18:00:00+09:00"),
        ("2030-07-01", "Give the time of day"),
        ("2030-10-27 01:30:00", "comes twice"),
        ('"Friday"', "Cannot read the time"),
    ],
)
def test_times(tmp_path, written, read):
    (file := tmp_path / "cup.toml").write_text(f'time_zone = "Europe/London"\nsubmissions_close_at = {written}')
    definition, problems = read_definition(file)
    assert read in (definition.get("submissions_close_at") or problems[0][1])


def test_the_files_own_problems_are_told_with_the_servers(command, tmp_path):
    stage = 'id = "a"\nruleset = "criteria"\nformat = "swiss"\ntop = 2\nstarts_at = 2030-01-01 10:00:00'
    (tmp_path / "bad.toml").write_text(f'name = "Cup"\n[[stages]]\n{stage}')
    result = command("apply", "bad.toml")
    assert result.exit_code == 1
    assert "stage 1 (a), starts_at: It has no time zone" in result.stderr
    assert "stage 1 (a), top: Say in `drawn_from`" in result.stderr
