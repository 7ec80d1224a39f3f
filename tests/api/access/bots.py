from uuid import uuid4

from tests.api.access.players import somebody
from tests.api.access.roles import ANY_PLAYER, ANYONE, HIDDEN, NO_PLAYER, OK, OPERATOR, SIGN_IN, nothing, row
from tests.api.scenes import Scenes
from tests.hosting.helpers import hosted_bot, program

NOT_YOURS = 403, "not_your_bot"
TAKEN = 409, "name_taken"
OWNER = (SIGN_IN, NOT_YOURS, OK, NOT_YOURS, NOT_YOURS)
OWNER_OR_OPERATOR = (SIGN_IN, NOT_YOURS, OK, NOT_YOURS, OK)
NAME = f"bot-{uuid4().hex[:10]}"


def bot(scenes):
    """The player's. All rows share it, since none needs its version to be ready."""
    if not hasattr(scenes, "bot"):
        scenes.bot = hosted_bot(scenes.player, name=NAME)
    return {"name": scenes.bot, "version": 1}


def private_game(scenes):
    return scenes.game(private=True)


ROWS = [
    row("get_hosting", nothing, ANYONE),
    *(row(name, somebody, OPERATOR) for name in ["approve_player", "withdraw_approval"]),
    row("create_bot", bot, (SIGN_IN, TAKEN, OK, TAKEN, NO_PLAYER), json={"name": NAME}),
    row("list_bots", nothing, ANY_PLAYER),
    *(row(name, bot, ANYONE) for name in ["get_bot", "list_versions", "get_version"]),
    row("update_bot", bot, OWNER, json={"challengers": "named"}),
    row("create_bot_token", bot, OWNER),
    row("label_version", bot, OWNER, json={"label": "first"}),
    row("upload_version", bot, (*OWNER[:4], NO_PLAYER), content=program(), params={"filename": "bot.py"}),
    *(row(name, bot, OWNER_OR_OPERATOR) for name in ["list_bot_faults", "download_version", "retire_version"]),
    row("get_game_logs", Scenes.game, OWNER_OR_OPERATOR),
    row("get_game_logs", private_game, (SIGN_IN, HIDDEN, OK, NOT_YOURS, OK), "private"),
]
