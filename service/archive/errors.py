"""What can be wrong with the archive. Importing this does not import SQLAlchemy, which is slow."""


class ArchiveError(Exception):
    """The archive cannot be used, for a reason that an operator can mend. The message is one line."""


class ArchiveUnavailable(ArchiveError):
    """The database is down, full or too busy. The same work may succeed later."""
