"""All that knows SQL: the archive, which holds what no longer changes. It is SQLite or PostgreSQL."""
