"""Names of players and other things that people name."""

import unicodedata

from service.domain.errors import Invalid

_JOINERS = "\u200c\u200d"  # invisible, but part of some scripts and emoji
LONGEST_NAME = 200
"""The most that a server's own limit can be."""
_READ = 5 * LONGEST_NAME
"""Normalising takes quadratic time, so a text is cut here. It joins at most four characters, so that stays too long."""


def tidy_name(text: str, field: str = "name") -> str:
    """The name as it is shown: in one normal form, with single spaces. Refuses one that cannot be read."""
    name = unicodedata.normalize("NFC", " ".join(text.split())[:_READ])
    if not name_key(name):
        raise Invalid(field, "A name cannot be blank.")
    for character in name:
        if unicodedata.category(character) in ("Cc", "Cf", "Cs") and character not in _JOINERS:
            raise Invalid(field, f"A name cannot hold the invisible character U+{ord(character):04X}.")
    return name


def tidy_player_name(text: str, field: str = "name") -> str:
    name = tidy_name(text, field)
    if "/" in name or name_key(name) in ("me", ".", ".."):
        raise Invalid(field, "A player's name is part of a URL, so it cannot hold '/' or be 'me', '.' or '..'.")
    return name


def name_key(name: str) -> str:
    """What two names share if they differ only in case, normal form or spacing."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name[:_READ]).casefold())
    return " ".join(folded.translate(dict.fromkeys(map(ord, _JOINERS))).split())
