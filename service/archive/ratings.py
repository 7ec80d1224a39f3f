"""The older part of the rating log and of players' rating histories. Records are as the store encodes them."""

from collections.abc import Mapping, Sequence

from sqlalchemy import Connection, delete, select, tuple_

from service.archive.database import upsert
from service.archive.tables import rating_log, rating_steps


def put_entries(connection: Connection, ruleset: str, first: int, records: Sequence[bytes]) -> None:
    rows = [{"ruleset": ruleset, "number": number, "record": record} for number, record in enumerate(records, first)]
    upsert(connection, rating_log, rows)


def read_entries(connection: Connection, ruleset: str, numbers: range) -> list[bytes]:
    log = rating_log.c
    query = select(log.record).where(log.ruleset == ruleset, log.number.between(numbers.start, numbers.stop - 1))
    return list(connection.scalars(query.order_by(log.number)))


def put_steps(connection: Connection, ruleset: str, edition: int, steps: Mapping[tuple[str, int], bytes]) -> None:
    """`steps` are by player and number."""
    rows = [
        {"ruleset": ruleset, "edition": edition, "player": player, "number": number, "record": record}
        for (player, number), record in steps.items()
    ]
    upsert(connection, rating_steps, rows)


def read_steps(connection: Connection, ruleset: str, edition: int, player: str, numbers: range) -> list[bytes]:
    steps = rating_steps.c
    query = select(steps.record).where(steps.ruleset == ruleset, steps.edition == edition, steps.player == player)
    wanted = steps.number.between(numbers.start, numbers.stop - 1)
    return list(connection.scalars(query.where(wanted).order_by(steps.number)))


def delete_steps(connection: Connection, ruleset: str, edition: int, limit: int) -> int:
    """Delete up to `limit` steps of an edition, and give how many there were."""
    steps = rating_steps.c
    of_edition = (steps.ruleset == ruleset, steps.edition == edition)
    some = select(steps.player, steps.number).where(*of_edition).limit(limit)
    chosen = tuple_(steps.player, steps.number).in_(some)
    return connection.execute(delete(rating_steps).where(*of_edition, chosen)).rowcount
