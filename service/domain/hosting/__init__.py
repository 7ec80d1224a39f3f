"""Bots that have an owner, their versions and their logs. See docs/hosting.md."""
