"""Checks on text that players type and other players read."""

import unicodedata

_LINE_BREAKS = "\n\r\t\u2028\u2029"
_REORDERING = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
"""Controls that change the direction of the text after them, so that it could pass for another."""
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0\U0001d159"
"""Letters and symbols that are drawn as an empty space."""
_VARIATION_SELECTORS = (*range(0x180B, 0x1810), *range(0xFE00, 0xFE10), *range(0xE0100, 0xE01F0))
_IGNORED = frozenset(["\u034f", "\u17b4", "\u17b5", *map(chr, _VARIATION_SELECTORS)])
"""Marks that are not drawn at all."""


def readable(text: str) -> str:
    """Reject text that has control characters or nothing visible. Joiners and direction marks are
    allowed, since emoji and many scripts need them."""
    for char in text:
        is_control = unicodedata.category(char) == "Cc" and char not in _LINE_BREAKS
        if is_control or char in _REORDERING:
            raise ValueError(f"it has the control character U+{ord(char):04X}, so remove that")
    if not any(unicodedata.category(char)[0] not in "MZ" for char in appearance(text)):
        raise ValueError("it has no character that can be seen")
    return text


def readable_name(name: str) -> str:
    if any(char in _LINE_BREAKS for char in name):
        raise ValueError("a name is one line, with no control characters")
    return readable(name)


def appearance(text: str) -> str:
    """Return a key that is equal for texts that differ only in case, width, spacing or invisible
    characters."""
    drawn = (
        " " if char in _BLANKS else char
        for char in text
        if char not in _IGNORED and unicodedata.category(char) != "Cf"
    )
    return " ".join(unicodedata.normalize("NFKC", "".join(drawn)).casefold().split())
