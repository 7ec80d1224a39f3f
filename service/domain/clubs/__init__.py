"""Clubs: lasting groups of people with roles, such as a class or a league."""
