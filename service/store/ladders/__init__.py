"""Ladders in Redis."""
