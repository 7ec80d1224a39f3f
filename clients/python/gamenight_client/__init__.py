"""The Gamenight SDK."""
