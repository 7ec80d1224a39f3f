"""Tournaments in the store. `keys.py` describes the layout."""
