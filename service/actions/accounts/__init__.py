"""Accounts: the ways of signing in, and renaming, exporting and deleting a player."""
