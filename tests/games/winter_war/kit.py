from msgspec.structs import replace

from gamenight.games.winter_war.schema import WinterWarAlliance

TABLES = [
    (3, {"areas": [6, 1, 2], "buddy": False}),
    (6, {"areas": [4, 1, 6, 2, 5, 3], "shake": 300}),
]


def change_secrets(state, viewer, rng):
    """Every other seat that has no alliance known to the viewer gets a new hidden one, or none."""
    seats = range(len(state.players))
    known = {pact.seat: pact for pact in state.alliances if not pact.secret or viewer in (pact.seat, pact.ally)}
    for seat in seats:
        ally = rng.choice([None, *(other for other in seats if other not in (seat, viewer))])
        if seat != viewer and seat not in known and ally is not None:
            known[seat] = WinterWarAlliance(seat, ally, secret=True)
    return replace(state, alliances=tuple(known[seat] for seat in sorted(known)))
