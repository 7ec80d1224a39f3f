"""The server. Not a public Python API: import `gamenight.engine` or `gamenight_client` instead."""
