"""The use cases of ladders."""
