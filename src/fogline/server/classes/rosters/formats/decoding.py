"""Detects and validates the encoding of a text file."""

import codecs

import chardet
from chardet.registry import lookup_encoding

from fogline.core import quoted
from fogline.server.classes.rosters.refusals import InvalidRoster

_WIDE = tuple(f"utf-{bits}{order}" for bits in (16, 32) for order in ("", "-le", "-be"))
_CERTAIN = ("ascii", "utf-8", "utf-8-sig", *_WIDE)
LEGACY = (
    *(f"cp{page}" for page in (1252, 1250, 1251, *range(1253, 1259), 874, 932, 949, 850, 852, 866)),
    *("gb18030", "big5hkscs", "euc_jis_2004", "mac-roman", "iso8859-2", "koi8-r"),
)
"""The non-Unicode encodings that spreadsheets and school systems write. A short file is valid in
many of them, so detecting one is only a guess."""


def likely_encodings(data: bytes) -> list[str]:
    """The candidate encodings, likeliest first. The list is empty if the file is not text."""
    found = chardet.detect_all(
        data,
        ignore_threshold=True,
        max_bytes=len(data) + 1,
        compat_names=False,
        include_encodings=_CERTAIN + LEGACY,
    )
    return [each["encoding"] for each in found if each["encoding"]]


def checked_encoding(name: str) -> str:
    """Returns the name if it is a character encoding. Other Python codecs, such as `zlib`, are
    refused."""
    try:
        if lookup_encoding(codecs.lookup(name).name):
            return name
    except (LookupError, ValueError):
        pass
    raise InvalidRoster("unknown_encoding", f"Instead of {quoted(name)}, send one such as cp1252.")
