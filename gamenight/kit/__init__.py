"""All that a game may import: subclass `Ruleset`, put it in a `Box`, and name the box in an entry point.

Three parts are imported by their own names, because they load libraries that most games and processes do not need:
`gamenight.kit.physics` (things that slide and bounce), `gamenight.kit.renderer` and `gamenight.kit.canvas` (a view for
the terminal).
"""

from gamenight.kit.box import Bot, Box, WithEvents
from gamenight.kit.chance import Chance, seed_from, shake_between
from gamenight.kit.encoding import Encoding, one_hot, padded
from gamenight.kit.errors import IllegalMove, Invalid
from gamenight.kit.key_frames import outcomes_only
from gamenight.kit.ranges import Limits, check_limits, ranges_of
from gamenight.kit.ruleset import AnyRuleset, Ruleset
from gamenight.kit.schema import (
    Event,
    KeyFrame,
    Move,
    MovePlayed,
    MoveRange,
    Options,
    ScoreLine,
    ScoreSheet,
    Sides,
    View,
)
from gamenight.kit.scoring import (
    Outcome,
    devil_points,
    each_alone,
    most_points_win,
    rank_sides,
    ranked_first,
    score_sheet,
)
from gamenight.kit.search import Search
from gamenight.kit.tuples import put, without

__all__ = [
    "AnyRuleset",
    "Bot",
    "Box",
    "Chance",
    "Encoding",
    "Event",
    "IllegalMove",
    "Invalid",
    "KeyFrame",
    "Limits",
    "Move",
    "MovePlayed",
    "MoveRange",
    "Options",
    "Outcome",
    "Ruleset",
    "ScoreLine",
    "ScoreSheet",
    "Search",
    "Sides",
    "View",
    "WithEvents",
    "check_limits",
    "devil_points",
    "each_alone",
    "most_points_win",
    "one_hot",
    "outcomes_only",
    "padded",
    "put",
    "ranges_of",
    "rank_sides",
    "ranked_first",
    "score_sheet",
    "seed_from",
    "shake_between",
    "without",
]
