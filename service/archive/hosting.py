"""Bots' files, by their digest, and their logs, by game."""

import zlib
from collections.abc import Mapping, Sequence

from msgspec import msgpack
from sqlalchemy import Connection, delete, select, update

from service.archive.database import upsert
from service.archive.tables import bot_files, bot_logs
from service.domain.hosting.logs import TurnLog

_decode_turns = msgpack.Decoder(list[TurnLog]).decode


def save_source(connection: Connection, bot: str, digest: str, source: bytes) -> None:
    """Store a zip of an upload. If the bot has had the same files before, their build is kept."""
    if connection.scalar(select(bot_files.c.bot).filter_by(bot=bot, digest=digest)) is None:
        connection.execute(bot_files.insert().values(bot=bot, digest=digest, source=source, build_log=b""))


def load_source(connection: Connection, bot: str, digest: str) -> bytes:
    source: bytes = connection.execute(select(bot_files.c.source).filter_by(bot=bot, digest=digest)).scalar_one()
    return source


def save_build(connection: Connection, bot: str, digest: str, built: bytes, log: str) -> None:
    """A build is never replaced, so a version never changes."""
    unbuilt = update(bot_files).filter_by(bot=bot, digest=digest, built=None)
    connection.execute(unbuilt.values(built=built, build_log=log.encode(errors="replace")))


def load_built(connection: Connection, bot: str, digest: str) -> bytes | None:
    built: bytes | None = connection.scalar(select(bot_files.c.built).filter_by(bot=bot, digest=digest))
    return built


def load_build_log(connection: Connection, bot: str, digest: str) -> str:
    log: bytes | None = connection.scalar(select(bot_files.c.build_log).filter_by(bot=bot, digest=digest))
    return (log or b"").decode()


def save_logs(connection: Connection, logs: Mapping[tuple[str, str], Sequence[TurnLog]], games_kept: int) -> None:
    """Store the turns of each player and game. Then keep only each player's newest games."""
    rows = [
        {"player": player, "game": game, "record": zlib.compress(msgpack.encode(turns), 1)}
        for (player, game), turns in logs.items()
    ]
    upsert(connection, bot_logs, rows)
    for player in {player for player, _ in logs}:
        newest = select(bot_logs.c.game).filter_by(player=player).order_by(bot_logs.c.game.desc())
        if last_dropped := connection.scalar(newest.offset(games_kept).limit(1)):
            connection.execute(delete(bot_logs).filter_by(player=player).where(bot_logs.c.game <= last_dropped))


def load_logs(connection: Connection, game: str) -> list[TurnLog]:
    records = connection.scalars(select(bot_logs.c.record).filter_by(game=game))
    return [turn for record in records for turn in _decode_turns(zlib.decompress(record))]


def delete_logs(connection: Connection, games: Sequence[str]) -> None:
    connection.execute(delete(bot_logs).where(bot_logs.c.game.in_(games)))


def delete_all_of(connection: Connection, players: Sequence[str]) -> None:
    connection.execute(delete(bot_files).where(bot_files.c.bot.in_(players)))
    connection.execute(delete(bot_logs).where(bot_logs.c.player.in_(players)))
