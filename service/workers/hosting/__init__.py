"""The processes that build and play hosted bots. No other process starts a sandbox."""
