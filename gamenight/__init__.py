"""The `gamenight` command and the offline engine."""
