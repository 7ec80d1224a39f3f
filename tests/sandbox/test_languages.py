import os
from contextlib import closing

import pytest

from gamenight import engine
from gamenight.programs.errors import BuildFailed
from gamenight.programs.languages import LANGUAGES
from gamenight.programs.manifest import read_manifest
from gamenight.programs.package import Package, read_upload
from gamenight.programs.process import Allowance
from gamenight.programs.protocol import Turn
from gamenight.programs.starter import program_starter


def needs(sandbox, language):
    if language not in sandbox.languages and not os.environ.get("GAMENIGHT_NEEDS_SANDBOX"):
        pytest.skip(f"needs {LANGUAGES[language].debian_package}")


@pytest.mark.parametrize("language", ["javascript", "cpp", "rust", "java"])
def test_a_starter_is_built_and_plays_a_game_in_the_sandbox(sandbox, tmp_path, language):
    needs(sandbox, language)
    source = program_starter(LANGUAGES[language], "criteria")
    package = read_upload(f"-my bot{LANGUAGES[language].suffixes[0]}", source.encode())
    assert sandbox.build(package, tmp_path / "bot") == ""
    game = engine.start("criteria", seed=1)
    with closing(sandbox.program(package.manifest, tmp_path / "bot")) as program:
        while not game.over:
            seat = game.to_move[0]
            answer = program.ask(Turn("game", "criteria", seat, game.turn, game.view(seat), [], 1.0, []), Allowance(1))
            assert (answer.fault, answer.log) == (None, "")
            game = game.after(answer.move)


def test_a_build_may_use_make(sandbox, tmp_path):
    needs(sandbox, "c")
    if not sandbox.has_tool("make"):
        pytest.skip("needs make")
    files = {"bot.toml": b'run = "./bot"\nbuild = "make bot"', "bot.c": b"int main() {}"}
    assert "bot.c" in sandbox.build(Package(files, read_manifest(files)), tmp_path / "bot")
    assert os.access(tmp_path / "bot/bot", os.X_OK)


def test_a_compiler_cannot_include_a_canary(sandbox, tmp_path):
    needs(sandbox, "c")
    (tmp_path / "canary").write_text("secret")
    with pytest.raises(BuildFailed, match="canary: No such file"):
        sandbox.build(read_upload("bot.c", f'#include "{tmp_path}/canary"'.encode()), tmp_path / "bot")
