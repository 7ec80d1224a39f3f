"""Use cases: load, ask the domain, commit. The one write path for people, bots and clocks."""
