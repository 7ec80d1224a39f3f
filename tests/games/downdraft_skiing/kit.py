TABLES = [(2, {"cans": 8, "stagger": 120, "shake": 200})]


def change_secrets(state, viewer, rng):
    """Everything is on the table."""
    return state
