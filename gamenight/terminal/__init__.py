"""Playing in the terminal. Each game's renderer is the module named after its folder; see `renderer`."""
