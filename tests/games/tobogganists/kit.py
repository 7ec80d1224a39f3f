TABLES = [
    (4, {"teams": [[0, 2], [1, 3]]}),
    (6, {"teams": [[5, 0], [1, 2], [4, 3]], "steepness": 12}),
]


def change_secrets(state, viewer, rng):
    """The whole mountain is in plain sight."""
    return state
