"""Create the tables of format 2. A migration never changes once it is released, so it does not import `tables`."""

import secrets

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, LargeBinary, Text

revision = "0001"
down_revision = None

Key = Text().with_variant(Text(collation="C"), "postgresql")


def upgrade() -> None:
    identity = op.create_table(
        "identity",
        Column("id", Key, primary_key=True),
        Column("adopted", Boolean, nullable=False),
    )
    op.bulk_insert(identity, [{"id": secrets.token_hex(8), "adopted": False}])
    op.create_table(
        "games",
        Column("id", Key, primary_key=True),
        Column("dictionary", Key, nullable=False),
        Column("retained_from", BigInteger, index=True),
        Column("record", LargeBinary, nullable=False),
        Column("log", LargeBinary, nullable=False),
    )
    op.create_table(
        "dictionaries",
        Column("name", Key, primary_key=True),
        Column("content", LargeBinary, nullable=False),
    )
    op.create_table(
        "listings",
        Column("list", BigInteger, primary_key=True),
        Column("game", Key, primary_key=True),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "endings",
        Column("player", Key, primary_key=True),
        Column("number", BigInteger, primary_key=True),
        Column("game", Key, nullable=False),
        Column("seat", BigInteger, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "tournament_records",
        Column("tournament", Key, primary_key=True),
        Column("part", Key, primary_key=True),
        Column("number", BigInteger, primary_key=True),
        Column("record", LargeBinary, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "rating_log",
        Column("ruleset", Key, primary_key=True),
        Column("number", BigInteger, primary_key=True),
        Column("record", LargeBinary, nullable=False),
    )
    op.create_table(
        "rating_steps",
        Column("ruleset", Key, primary_key=True),
        Column("edition", BigInteger, primary_key=True),
        Column("player", Key, primary_key=True),
        Column("number", BigInteger, primary_key=True),
        Column("record", LargeBinary, nullable=False),
    )
    op.create_table(
        "bot_files",
        Column("bot", Key, primary_key=True),
        Column("digest", Key, primary_key=True),
        Column("build_log", LargeBinary, nullable=False),
        Column("built", LargeBinary),
        Column("source", LargeBinary, nullable=False),
    )
    op.create_table(
        "bot_logs",
        Column("player", Key, primary_key=True),
        Column("game", Key, primary_key=True, index=True),
        Column("record", LargeBinary, nullable=False),
    )
