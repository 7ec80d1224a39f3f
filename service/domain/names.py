"""Names of players and other things that people name."""

import re
import unicodedata

from service.domain.errors import Invalid

LONGEST_NAME = 200
"""The most that a server's own limit can be."""

_NORMALISED_LENGTH = 5 * LONGEST_NAME
"""Text is cut here, because normalising takes quadratic time.

Normalising joins at most four characters into one, so a text that was cut is still refused as too long.
"""

_JOINERS = "\u200c\u200d"
"""Invisible, but allowed, because some scripts and emoji need them."""

_BLANKS = "\u115f\u1160\u3164\uffa0\u2800\ufffc\U0001d159"
"""Letters and symbols that are drawn as empty space: the Hangul fillers, the empty Braille cell and two more."""

_INVISIBLE = re.compile(
    f"[{_BLANKS}\u034f\u17b4\u17b5\u180b-\u180f\u2065\ufe00-\ufe0f\ufff0-\ufff8\U000e0000-\U000e0fff]"
)
"""The blanks, and Unicode's default ignorable characters that are not format controls, such as variation selectors."""


def tidy_name(text: str, field: str = "name") -> str:
    """The name as it is shown: in one normal form, with single spaces. Refuses one that cannot be read."""
    name = unicodedata.normalize("NFC", " ".join(text.split())[:_NORMALISED_LENGTH])
    if not visible_key(name):
        raise Invalid(field, "A name cannot be blank.")
    for character in name:
        is_control = unicodedata.category(character) in ("Cc", "Cf", "Cs") and character not in _JOINERS
        if is_control or character in _BLANKS:
            raise Invalid(field, f"A name cannot hold the invisible character U+{ord(character):04X}.")
    return name


def tidy_player_name(text: str, field: str = "name") -> str:
    """As `tidy_name`, for a new player. Existing players are looked up without it, and so keep their names."""
    name = tidy_name(text, field)
    if "/" in name or visible_key(name) in ("me", ".", ".."):
        raise Invalid(field, "A player's name is part of a URL, so it cannot hold '/' or be 'me', '.' or '..'.")
    if visible_key(name) == "operator":
        raise Invalid(field, "The name 'operator' is kept for whoever runs this server.")
    return name


def name_key(name: str) -> str:
    """What two names share if they differ only in case, normal form or spacing. Players are stored under it."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name[:_NORMALISED_LENGTH]).casefold())
    return " ".join(folded.translate(dict.fromkeys(map(ord, _JOINERS))).split())


def visible_key(name: str) -> str:
    """What two names share if they also differ by invisible characters. A new name must have one of its own."""
    return name_key(_INVISIBLE.sub("", name[:_NORMALISED_LENGTH]))
