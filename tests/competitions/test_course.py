"""A whole course, unattended, by the commands of its guide. The server is killed once in each stage."""

import csv
import gzip
import json
import os
import re
import signal
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

import psutil
import pytest

from gamenight_client import Client, GamenightError
from tests.hosting.helpers import program
from tests.servers import Server, eventually
from tests.test_docs import blocks
from tests.webhooks.receiver import Receiver

STUDENTS, TEAMS = 40, 4
ENTRANTS = STUDENTS - TEAMS
MARKS = {"1": "100", "2": "95", "3": "90", "4": "90", "5": "85", "9": "80"}

BOTS = {
    "bot.py": program(),
    "bot.js": """
require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  console.log(JSON.stringify(JSON.parse(line).view.legal_moves.at(-1)));
});
""",
    "bot.c": r"""
#include <stdio.h>
#include <string.h>
static char line[1 << 20];
int main(void) {
    while (fgets(line, sizeof line, stdin)) {
        char *move = strchr(strstr(line, "\"legal_moves\""), '{');
        printf("%.*s\n", (int)(strchr(move, '}') - move + 1), move);
        fflush(stdout);
    }
}
""",
}
FEWER_GAMES = {"precision": 400, "final_games_per_entrant": 1, "games_per_match": 1}


class Terminal:
    """One person's shell, with a home of their own. Its variables last from one script to the next."""

    def __init__(self, server, folder, name, **variables):
        (home := folder / name).mkdir()
        self.folder, self.home = folder, home
        path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
        self.env = {"PATH": path, "HOME": str(home), "USER": name, "GAMENIGHT_URL": server.url, **variables}

    def attempt(self, script):
        remember = 'printf "\\n%s\\n" "CLUB=$CLUB" "COURSE=$COURSE"'
        command = ["bash", "-ec", f"{script}\n{remember}"]
        return subprocess.run(command, env=self.env, cwd=self.folder, capture_output=True, text=True, timeout=600)

    def run(self, script):
        ended = self.attempt(script)
        assert ended.returncode == 0, ended.stdout + ended.stderr
        self.env |= dict(re.findall(r"^(CLUB|COURSE)=(.*)$", ended.stdout, re.MULTILINE))
        return ended.stdout


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def set_in(file, **values):
    text = file.read_text()
    for name, value in values.items():
        text = re.sub(rf"^{name} = .*", f"{name} = {value}", text, flags=re.MULTILINE)
    file.write_text(text)


def write_class_list(path):
    """The last students are in teams of two."""
    (sample,) = blocks("docs/course.md", "csv")
    teams = [""] * (STUDENTS - 2 * TEAMS) + [f"Team {number // 2}" for number in range(2 * TEAMS)]
    lines = [f"Student {n},{n:05},s{n}@example.edu,{team}" for n, team in enumerate(teams)]
    path.write_text("\n".join([sample.splitlines()[0], *lines]))


def join_and_submit(server, course, number, link, folder):
    """What the guide's student does, through the SDK, which saves starting a hundred processes."""
    club, code = re.search(r"clubs/(\w+)\?claim=([\w-]+)", link).groups()
    with server.anonymous() as nobody:
        client = Client(server.url, nobody.ok("POST", f"/v1/clubs/{club}/claim", {"claim_code": code})["token"])
    is_second_of_team = number >= STUDENTS - 2 * TEAMS and number % 2
    if not is_second_of_team:
        version = client.bots.submit(f"bot-{number}", folder / list(BOTS)[number % len(BOTS)], ruleset="criteria")
        assert version.status == "ready", version.error
        client.competitions.submit(course, version.bot)
    return client


def kill_during(server, client, course, stage):
    """Kill the server once the stage has begun, and start it again. Gives the stage as it was, and the time."""

    def begun():
        return next((one for one in client.competitions.get(course).stages if one.id == stage and one.parts), None)

    before = eventually(begun, 300)
    for process in [*server.children(), server.process]:
        with suppress(psutil.NoSuchProcess):
            process.send_signal(signal.SIGKILL)
    server.process.wait()
    killed_at = datetime.now(UTC)
    assert "Traceback" not in server.output(), server.output()
    server.start()
    return before, killed_at


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "server", hosting="everyone", webhook_networks="127.0.0.1/32") as running:
        languages = eventually(lambda: running.anonymous().ok("GET", "/v1/hosting")["languages"])
        if missing := {"python", "javascript", "c"} - {language["id"] for language in languages}:
            assert not os.environ.get("GAMENIGHT_NEEDS_SANDBOX"), f"The sandbox lacks {missing}"
            pytest.skip(f"The sandbox lacks {missing}")
        yield running


def test_a_whole_course(server, tmp_path):
    make_club, apply_course, take_part, collect = blocks("docs/course.md", "sh")
    write_class_list(tmp_path / "class.csv")
    for name, source in BOTS.items():
        (tmp_path / name).write_text(source)

    with Receiver() as chat:
        teacher = Terminal(server, tmp_path, "teacher", CHAT_URL=chat.url)
        teacher.run(make_club)
        set_in(tmp_path / "course.toml", **FEWER_GAMES)
        with (tmp_path / "course.toml").open("a") as file:
            file.write("round_gap_seconds = 1\n")  # or the knockout could be over before the server is killed
        teacher.run(apply_course)
        course = teacher.env["COURSE"]

        first_link, *links = (row["link"] for row in rows_of(tmp_path / "invitations.csv"))
        student = Terminal(server, tmp_path, "student", COURSE=course, LINK=first_link, BOT="bot.py")
        assert "version 1, its latest working one" in student.run(take_part)
        with ThreadPoolExecutor(4) as pool:
            submitting = [pool.submit(join_and_submit, server, course, *one, tmp_path) for one in enumerate(links, 1)]
        classmate, *_ = (future.result() for future in submitting)
        assert server.player().get(f"/v1/competitions/{course}").status_code == 404
        drawn = [kill_during(server, classmate, course, "practice")]

        # Four weeks pass: the deadline is brought forward, and nobody touches the course after that.
        set_in(tmp_path / "course.toml", submissions_close_at=datetime.now(UTC).isoformat())
        assert teacher.run("gamenight competition apply course.toml").split()[0] == course
        with ThreadPoolExecutor(1) as pool:
            kills = pool.submit(lambda: [kill_during(server, classmate, course, id) for id in ("groups", "knockout")])
            with Client(server.url, classmate.token, patience=120) as late:
                assert late.bots.submit("bot-1", tmp_path / "bot.py", ruleset="criteria").status == "ready"
                with pytest.raises(GamenightError, match="Submissions closed"):
                    late.competitions.submit(course, "bot-1", version=2)
            drawn += kills.result()
        teacher.run(collect)
        assert "nothing was uploaded" in student.attempt('gamenight competition submit "$COURSE" bot.js').stderr

        def news():
            return "\n".join(body["text"] for body in chat.bodies())

        eventually(lambda: "Bot course is over" in news(), 120)
    for line in ("Submissions have closed", f"Groups has started with {ENTRANTS} entrants in 8 groups"):
        assert line in news()

    stages = classmate.competitions.get(course).stages
    for stage, (before, killed_at) in zip(stages, drawn, strict=True):
        assert stage.started_at < killed_at < stage.ended_at
        assert [(one.ladder, one.tournament) for one in stage.parts] == [(p.ladder, p.tournament) for p in before.parts]
    tournaments = [part.tournament for stage in stages[1:] for part in [*stage.parts, *stage.play_offs]]
    listed = list(classmate.tournaments.find(club=teacher.env["CLUB"]))
    assert sorted(one.id for one in listed) == sorted(tournaments)
    groups, (knockout,) = stages[1].parts, stages[2].parts
    assert [len(set(group.entrants) & set(knockout.entrants)) for group in groups] == [2] * 8

    marks = rows_of(tmp_path / "marks.csv")
    assert [(row["external_id"], row["email"]) for row in marks] == [
        (f"{n:05}", f"s{n}@example.edu") for n in range(STUDENTS)
    ]
    assert all(row["points"] == MARKS.get(row["place"], "70") for row in marks)
    assert len({row["entrant"] for row in marks if row["place"] == "1"}) == 1
    assert len({(row["team"], row["place"]) for row in marks if row["team"]}) == TEAMS

    sources = zipfile.ZipFile(tmp_path / "sources.zip").namelist()
    assert len({name.partition("/")[0] for name in sources}) == ENTRANTS
    assert all("/criteria-v1/" in name for name in sources)
    assert {Path(name).suffix for name in sources} >= {".py", ".js", ".c"}

    replays = [json.loads(line) for line in gzip.decompress((tmp_path / "replays.jsonl.gz").read_bytes()).splitlines()]
    ladder = classmate.ladders.get(stages[0].parts[0].ladder)
    assert len(replays) == ladder.games + sum(one.progress.games_finished for one in listed)
    assert {replay["result"]["reason"] for replay in replays} == {"completed"}
