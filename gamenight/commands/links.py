"""Links from the browser, which commands take in place of ids."""

from urllib.parse import parse_qsl

from gamenight.commands.failure import fail


def read_link(text: str, kind: str) -> tuple[str, dict[str, str]]:
    """The id and the query in a link to a "game" or a "tournament". A bare id is its own link."""
    path, _, query = text.strip().rpartition(f"/{kind}s/")[2].partition("?")
    return path.partition("/")[0] or fail(f"The {kind}'s id is empty."), dict(parse_qsl(query))
