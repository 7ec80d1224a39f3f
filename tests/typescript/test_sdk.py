"""The TypeScript SDK as a user gets it: packed, and installed outside the checkout."""

import json
import os
import re
import shutil
from pathlib import Path

import pytest

from tests.test_docs import blocks
from tools.browser import MISSING, chromium, find_chromium

HERE = Path(__file__).parent
SDK = HERE.parents[1] / "clients/typescript"

EXPECTED = {
    "news": ["invited", "game_ended", "invited"],
    "signedUp": True,
    "reasons": ["completed", "completed"],
    "faults": 2,
    "endedSeats": [0, 1],
    "everyEventOnce": [True, True],
    "gamesListed": 2,
    "invitations": ["waiting", "aborted", "active"],
    "entrants": ["Zoë & co"],
    "csv": True,
    "streamed": True,
    "refusal": 404,
}


@pytest.fixture(scope="module")
def project(run, tmp_path_factory):
    """A folder with the SDK installed, and program.ts and the examples of the docs compiled against it."""
    source, project = tmp_path_factory.mktemp("sdk"), tmp_path_factory.mktemp("project")
    shutil.copytree(SDK, source, dirs_exist_ok=True, ignore=shutil.ignore_patterns("node_modules", "dist"))
    (source / "node_modules").symlink_to(SDK / "node_modules")
    run("npm", "pack", cwd=source)
    (project / "package.json").write_text('{"type": "module"}')
    run("npm", "install", "--prefer-offline", "--no-audit", "--ignore-scripts", *source.glob("*.tgz"), cwd=project)
    shutil.copy(HERE / "program.ts", project)
    (project / "readme.ts").write_text("".join(blocks("clients/typescript/README.md", "ts")))
    (project / "guide.ts").write_text("".join(blocks("docs/front-ends.md", "ts")))
    run("tsc", "--strict", "--module", "nodenext", "--target", "es2022", *project.glob("*.ts"), cwd=project)
    return project


def test_a_program_works_in_node_over_a_bad_network(run, project, server):
    script = "console.log(JSON.stringify(await (await import('./program.js')).main(process.argv[1])))"
    assert json.loads(run("node", "--input-type=module", "--eval", script, server.url, cwd=project)) == EXPECTED


def test_the_same_program_works_in_a_browser_on_another_origin(run, project, server):
    if not find_chromium() and not os.environ.get("GAMENIGHT_NEEDS_BROWSER"):
        pytest.skip(MISSING)
    run("esbuild", "program.js", "--bundle", "--global-name=program", "--outfile=bundle.js", cwd=project)
    (project / "index.html").write_text('<meta charset="utf-8"><script src="bundle.js"></script>')
    with chromium() as browser:
        page = browser.new_page()
        page.goto((project / "index.html").as_uri())
        assert page.evaluate("(url) => program.main(url)", server.url) == EXPECTED


@pytest.mark.parametrize("example", ["readme.js", "guide.js"])
def test_the_examples_in_the_docs_play_to_the_end(run, project, server, example):
    (project / example).write_text((project / example).read_text().replace("http://127.0.0.1:8000", server.url))
    assert re.search(r"\[ \d+, \d+ \]", run("node", example, cwd=project))
