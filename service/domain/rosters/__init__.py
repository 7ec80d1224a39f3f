"""Rosters: the class lists and entry lists that clubs and tournaments import.

`text` turns a CSV file into a sheet of cells, `columns` finds the header, `reader` makes the rows, and `matching` tells
which of them were imported before. What cannot be told for sure is refused, with the row and the reason.
"""
