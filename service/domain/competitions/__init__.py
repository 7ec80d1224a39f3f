"""Competitions: stages, each an ordinary tournament or ladder, with a deadline for code and one final result."""
