"""The arguments of `gamenight bot run` and `python -m gamenight_client`."""

import argparse
import contextlib
import json
import math
import os
from pathlib import Path
from typing import Any

DESCRIPTION = """\
Run a bot against a server. It signs up, or reuses the token that it saved, and plays all its games at once.
With --against it starts games and stops when they are over. Otherwise it accepts invitations until Ctrl-C."""


def read_options(text: str) -> dict[str, Any]:
    """A game's options from JSON, or from the path of a file of it."""
    try:
        options = json.loads(text if text.lstrip().startswith(("{", "[")) else Path(text).read_bytes())
        json.dumps(options, allow_nan=False)  # Python reads NaN and Infinity, which JSON does not have
    except OSError as error:
        raise argparse.ArgumentTypeError(
            f"""give JSON such as '{{"shake": 50}}', or a file of it ({text}: {error.strerror})"""
        ) from None
    except (ValueError, RecursionError) as error:
        raise argparse.ArgumentTypeError(f"this is not JSON ({error})") from None
    if not isinstance(options, dict):
        raise argparse.ArgumentTypeError("give a JSON object")
    return options


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"give a whole number from 1 up, not {text!r}")
    return int(text)


def _seconds(text: str) -> float:
    with contextlib.suppress(ValueError):
        if 0 <= float(text) < math.inf:
            return float(text)
    raise argparse.ArgumentTypeError(f"give a number of seconds, not {text!r}")


def _named_path(text: str) -> Path:
    """A bot is named after its path, so `.` and `..` are spelled out."""
    path = Path(text)
    return path.resolve() if path.name in ("", "..") else path


def parser(prog: str) -> argparse.ArgumentParser:
    whole = argparse.ArgumentParser(prog, description=DESCRIPTION, allow_abbrev=False)
    add = whole.add_argument
    add(
        "file",
        type=_named_path,
        help="a Python file that defines choose; for `gamenight bot run`, any program, folder or zip",
    )
    add("--url", help="the server; by default GAMENIGHT_URL, or http://127.0.0.1:8000")
    add(
        "--as",
        dest="name",
        default=os.environ.get("GAMENIGHT_NAME"),
        help="the player to sign up or in as; by default GAMENIGHT_NAME, or the file's name",
    )
    add("--token", help="play as the owner of this token instead; by default GAMENIGHT_TOKEN")
    add("--signup-code", metavar="CODE", help="for a server where signing up is by invitation")
    add("--ruleset", help="play only this game; by default the file's RULESET, or else all")
    add("--label", help="your bot's version, which its seats then show")
    add("--at-once", type=_count, default=50, metavar="N", help="start or accept no more while N games go on (50)")
    add("--threads", type=_count, default=64, metavar="N", help="the most slow decisions under way at once (64)")
    add("--ladder", metavar="ID", help="play on this ladder until Ctrl-C; a game's id names its public ladder")
    add = whole.add_argument_group("invitations").add_argument
    add("--min-move-seconds", type=_seconds, default=1, metavar="S", help="decline a clock with less for a move (1)")
    add("--accept", choices=["all", "rated", "unrated"], default="all", help="decline the other kind of game (all)")
    add("--accept-from", action="append", metavar="WHO", help="decline games with anybody else; repeat it for more")
    add("--decline-from", action="append", metavar="WHO", help="decline games with this player; repeat it for more")
    add("--rated-at-once", type=_count, default=5, metavar="N", help="further rated ones wait for a game to end (5)")
    add = whole.add_argument_group("starting games").add_argument
    add(
        "--against",
        action="append",
        metavar="WHO",
        help="a house bot, a player, `open` or `invite`; once for each side",
    )
    add("--games", type=_count, metavar="N", help="how many to play, with the seats rotated (1)")
    add("--seats", type=_count, metavar="N", help="by default the fewest that hold everybody")
    add("--team-size", type=_count, metavar="N", help="neighbouring seats for each side; by default the game's usual")
    add("--options", type=read_options, metavar="JSON", help="the game's options, or the path of a file of them")
    add("--move-seconds", type=_seconds, metavar="S", help="play with this clock")
    add("--rated", action="store_true", help="needs a clock, and players to play against")
    return whole
