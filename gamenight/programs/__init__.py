"""Bots as programs, for the arena, `play`, `bot run` and hosting alike.

`package` reads a file, a folder or a zip, and `manifest` works out how to build and run it. `local` or
`service.sandbox` starts it as a `process`, and `protocol` asks that process for moves.
"""
