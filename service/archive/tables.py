"""The archive's tables.

To add one, define it here and create it in a migration (`migrations/versions`). Backup and restore copy every table of
`metadata`, between either kind of database. For that, a table needs a primary key that the database does not generate,
and only these column types: `Key`, `BigInteger`, `Double`, `Boolean` and `LargeBinary`. A time is milliseconds since
1970. Users' text goes into a `LargeBinary` record, because PostgreSQL's text cannot hold a NUL.
"""

from sqlalchemy import BigInteger, Boolean, Column, LargeBinary, MetaData, Table, Text

metadata = MetaData()

Key = Text().with_variant(Text(collation="C"), "postgresql")
"""An id or a word of ours. It sorts by its bytes, as it does in Redis, whatever the database's locale is."""

identity = Table(
    "identity",
    metadata,
    Column("id", Key, primary_key=True),
    Column("adopted", Boolean, nullable=False),
)
"""One row: this archive's random id, and whether a store has recorded that id as its own archive's."""

games = Table(
    "games",
    metadata,
    Column("id", Key, primary_key=True),
    Column("dictionary", Key, nullable=False),
    Column("retained_from", BigInteger, index=True),
    Column("record", LargeBinary, nullable=False),
    Column("log", LargeBinary, nullable=False),
)
"""Ended games, compressed with the named dictionary. `retained_from` is null for one that retention never deletes."""

dictionaries = Table(
    "dictionaries",
    metadata,
    Column("name", Key, primary_key=True),
    Column("content", LargeBinary, nullable=False),
)

listings = Table(
    "listings",
    metadata,
    Column("list", BigInteger, primary_key=True),
    Column("game", Key, primary_key=True),
    sqlite_with_rowid=False,
)
"""The indexes of games, which `service/store/listing.py` names. `list` is a hash of that name."""

endings = Table(
    "endings",
    metadata,
    Column("player", Key, primary_key=True),
    Column("number", BigInteger, primary_key=True),
    Column("game", Key, nullable=False),
    Column("seat", BigInteger, nullable=False),
    sqlite_with_rowid=False,
)
"""The ends of each player's games, under the numbers that a cursor of `/v1/turns` follows."""

tournament_records = Table(
    "tournament_records",
    metadata,
    Column("tournament", Key, primary_key=True),
    Column("part", Key, primary_key=True),
    Column("number", BigInteger, primary_key=True),
    Column("record", LargeBinary, nullable=False),
    sqlite_with_rowid=False,
)
"""The `matches`, `events`, `audit` and `standings` of ended tournaments. A part such as `r3` or `e7` has an empty
record for each match of that round or entrant."""

rating_log = Table(
    "rating_log",
    metadata,
    Column("ruleset", Key, primary_key=True),
    Column("number", BigInteger, primary_key=True),
    Column("record", LargeBinary, nullable=False),
)
"""Each rated game's sides and ranks, in the order in which the games were rated."""

rating_steps = Table(
    "rating_steps",
    metadata,
    Column("ruleset", Key, primary_key=True),
    Column("edition", BigInteger, primary_key=True),
    Column("player", Key, primary_key=True),
    Column("number", BigInteger, primary_key=True),
    Column("record", LargeBinary, nullable=False),
)
"""A player's rating after each game that counted. `service/store/ratings.py` explains editions."""

bot_files = Table(
    "bot_files",
    metadata,
    Column("bot", Key, primary_key=True),
    Column("digest", Key, primary_key=True),
    Column("build_log", LargeBinary, nullable=False),
    Column("built", LargeBinary),
    Column("source", LargeBinary, nullable=False),
)
"""What was uploaded, as a zip, and what its build made of it. A bot's versions that have the same files share a row."""

bot_logs = Table(
    "bot_logs",
    metadata,
    Column("player", Key, primary_key=True),
    Column("game", Key, primary_key=True, index=True),
    Column("record", LargeBinary, nullable=False),
)
"""One bot's turns in one ended game."""
