"""A version's way from its build to being ready: one private game against `random`, without a fault."""

import secrets
from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from service.actions.backend import Backend
from service.actions.changes import make_game
from service.actions.hosting.bots import change_bot, version_of
from service.actions.hosting.seats import seat_of
from service.actions.hosting.versions import build_id
from service.domain.dealing import GameSetup
from service.domain.errors import NotFound
from service.domain.game import AnyGame, Now, Seat
from service.domain.games import EXAMPLE_RULESET, find_ruleset
from service.domain.hosting.bots import Bot, Version
from service.domain.hosting.logs import shortened
from service.domain.notices import Notice
from service.store import queues
from service.store.games import NO_LOG, load_games
from service.store.hosting.bots import StoredBot, bot_write
from service.store.hosting.logs import read_logs
from service.store.ids import new_id
from service.store.notices import notice_write
from service.store.store import Store
from service.store.write import Write

_RIVAL = Seat(name="random", house="random")


def conclude_build(backend: Backend, id: str, number: int, ruleset: str | None, error: str | None) -> None:
    """Start the trial game of a version that was built, or record why it was not. A repeat changes nothing."""
    store = backend.store

    def edit(stored: StoredBot, now: Now) -> tuple[Write, None]:
        bot, version = stored.bot, version_of(store, stored.bot, number)
        write = Write().unschedule(queues.BUILDS, build_id(bot, version), bot.owner)
        if version.status != "building":
            return write, None
        if error:
            return write.add(_verdict_write(stored, version, error, now)), None
        version = replace(version, status="trial", ruleset=ruleset, trial_game=new_id(now))
        _, game_write = make_game(store, _trial_setup(backend, bot, version), now)
        return write.add(game_write).add(bot_write(stored, bot, now, version)), None

    change_bot(store, id, edit)


def _trial_setup(backend: Backend, bot: Bot, version: Version) -> GameSetup:
    rules = find_ruleset(version.ruleset or EXAMPLE_RULESET)
    seat = seat_of(bot, version, backend.settings.turn_cpu_seconds, bot.owner)
    assert version.trial_game
    return GameSetup(
        id=version.trial_game,
        rules=rules,
        seats=[seat, *[_RIVAL] * (rules.usual_seats - 1)],
        options=rules.options_type(),
        seed=secrets.token_bytes(32),
        private=True,
        creator=bot.owner,
        trial=True,
    )


def judge_trials(backend: Backend, ids: Sequence[str]) -> None:
    """The handler for trial games that have ended."""
    store = backend.store
    for stored in load_games(store, dict.fromkeys(ids, NO_LOG))[1].values():
        with suppress(NotFound):  # the bot has been deleted
            _judge(store, stored.game)
    store.commit([Write().unschedule(queues.TRIALS, id) for id in ids])


def _judge(store: Store, game: AnyGame) -> None:
    seat, error = game.seats[0], _why_it_failed(store, game)
    assert seat.player
    assert seat.hosted
    number = seat.hosted.version

    def edit(stored: StoredBot, now: Now) -> tuple[Write, None]:
        version = version_of(store, stored.bot, number)
        return _verdict_write(stored, version, error, now) if version.status == "trial" else Write(), None

    change_bot(store, seat.player, edit)


def _why_it_failed(store: Store, game: AnyGame) -> str | None:
    if game.status != "finished":
        return f"Its trial game was {game.status}. Upload it again."
    if not game.seats[0].faults:
        return None
    for turn in read_logs(store, game):
        if turn.fault:
            log = f"\nIts standard error in that turn:\n{turn.log}" if turn.log else ""
            return f"It failed in turn {turn.turn} of its trial game. {turn.fault.message}{log}"
    return "It failed in its trial game."


def _verdict_write(stored: StoredBot, version: Version, error: str | None, now: Now) -> Write:
    """Make the version ready or failed, and tell the owner. It becomes current unless a later one has already."""
    bot = stored.bot
    if error:
        version = replace(version, status="failed", error=shortened(error.strip(), 8192))
        type, text = "version_failed", f"Version {version.number} of {bot.name} failed."
    else:
        version = replace(version, status="ready")
        bot = replace(bot, current=max(version.number, bot.current or 0))
        type, text = "version_ready", f"Version {version.number} of {bot.name} is ready."
    notice = Notice(type=type, at=now.date, text=text, player=bot.name, version=version.number, ruleset=version.ruleset)
    return bot_write(stored, bot, now, version).add(notice_write(bot.owner, notice))
