"""Every game as a Gymnasium environment for one seat. It needs the extra: `pip install '.[gymnasium]'`.

Importing this registers `gamenight/RULESET-vVERSION` for each game that has an encoding, plug-ins included.
"""

try:
    from gymnasium import register
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(f"{error}. Install Gamenight with its extra: pip install '.[gymnasium]'") from None

from gamenight.gymnasium.environment import SeatEnv
from service.domain.games import BOXES

__all__ = ["SeatEnv"]

for _id, _box in BOXES.items():
    if _box.encoding:
        register(f"gamenight/{_id}-v{_box.rules.version}", "gamenight.gymnasium:SeatEnv", kwargs={"ruleset": _id})
