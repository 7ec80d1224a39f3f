"""Tournaments: who meets whom, what a match is worth, and who leads. Nothing here names a game."""
