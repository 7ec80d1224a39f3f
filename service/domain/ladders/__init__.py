"""Ladders: standing contests that schedule their own games. Only `fit`, `scheduler` and `director` import numpy."""
