"""The access table. Each module has the `ROWS` of one area, in the terms of `roles.py`."""
