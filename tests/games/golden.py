"""Golden playthroughs. `python -m tests.games.golden` prints them, and `--write` stores them.

A stored one may change only together with its ruleset's `version`.
"""

import hashlib
import random
import sys
from pathlib import Path

import msgspec

from service.domain.games import RULESETS
from tests.games.tables import finished

FOLDER = Path(__file__).with_name("playthroughs")


def playthrough(rules):
    random.seed()  # the rules must not depend on it
    referee = finished(rules, rules.usual_seats, seed="golden")
    lines = [msgspec.json.encode(event).decode() for event in referee.events]
    digest = hashlib.sha256("\n".join(lines).encode()).hexdigest()
    shown = [line[:200] for line in (*lines[:20], lines[-1])]
    return "\n".join([f"{rules.id} version {rules.version}: {len(lines)} events, sha256 {digest}", *shown, ""])


if __name__ == "__main__":
    for name in [arg for arg in sys.argv[1:] if arg != "--write"] or RULESETS:
        if "--write" in sys.argv:
            (FOLDER / f"{name}.txt").write_text(playthrough(RULESETS[name]))
        else:
            sys.stdout.write(playthrough(RULESETS[name]))
