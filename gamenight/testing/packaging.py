"""Checks of a box that need no game to be played: its declarations and its files."""

import re
from pathlib import Path
from pkgutil import resolve_name

from gamenight.kit import AnyRuleset, Box, Invalid
from gamenight.kit.schema import NoEvent, members
from gamenight.testing.failures import CheckFailed, during, require
from service.domain.plugins import BrokenGame, check_box

KIT = "../../kit/index.js"


def check_packaging(box: Box) -> None:
    with during("While loading the box, as a server does when it starts."):
        try:
            check_box(box)
        except BrokenGame as broken:
            raise CheckFailed(str(broken)) from None
    with during(f"In the box of {box.rules.id}."):
        _check_event_tags(box.rules)
        _check_seat_limits(box.rules)
        compile(box.read_starter(), str(box.starter), "exec")
        for name in (box.terminal, box.encoding):
            if name:
                resolve_name(name)
        if box.web:
            _check_web_folder(box.web)


def _check_event_tags(rules: AnyRuleset) -> None:
    for kind in members(rules.event_type):
        require(
            kind is NoEvent or str(kind.__struct_config__.tag).startswith(f"{rules.id}."),
            f'{kind.__name__} needs a tag that begins with the game\'s id, such as `tag="{rules.id}.card_played"`.',
        )


def _check_seat_limits(rules: AnyRuleset) -> None:
    for seats in (rules.min_seats - 1, rules.max_seats + 1):
        try:
            rules.check_setup(seats, rules.options_type())
        except Invalid:
            continue
        raise CheckFailed(f"`check_setup` accepts {seats} seats. Begin it with `super().check_setup(seats, options)`.")


def _check_web_folder(folder: Path) -> None:
    """Check that the table's scripts import only the kit and each other. The rest of the pages may change."""
    require(folder.is_dir(), f"The box's `web` folder, {folder}, does not exist. Is it left out of the package?")
    for script in sorted(folder.rglob("*.js")):
        kit = "../" * (len(script.relative_to(folder).parts) - 1) + KIT
        for target in re.findall(
            r"""^(?:import|export|\}) [^"'=]*?\bfrom ["'](.+?)["']""", script.read_text("utf-8"), re.M
        ):
            file = (script.parent / target).resolve()
            require(
                target == kit or (file.is_file() and file.is_relative_to(folder.resolve())),
                f'{script} imports "{target}". A table may import only "{kit}" and files in its own folder.',
            )
