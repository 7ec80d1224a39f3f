"""Reading a tournament's matches without a server."""

from msgspec import json

from service.actions.tournaments import reading


def read_matches(backend, id, round=None, entrant=None, after=0, limit=100):
    """A page as a client would get it, since the action gives each match as JSON."""
    page = reading.read_matches(backend, id, round, entrant, after, limit)
    return json.decode(json.encode(page), type=reading.MatchPage)
