"""Turns a feed's files into text, a chunk at a time."""

import codecs
import io
from collections.abc import Iterator

import chardet

from fogline.rail.gtfs.problems import FaultLog

_CHUNK = 2**18
_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_LEGACY = (*(f"cp{page}" for page in (*range(1250, 1258), 874, 932, 949)), "gb18030", "big5hkscs")


class Decoder:
    """Decodes the files of one feed. They all get the same legacy encoding, so that their ids still
    match."""

    def __init__(self, mended: FaultLog) -> None:
        self._mended = mended
        self._legacy: tuple[str, ...] = _LEGACY

    def chunks(self, file: io.RawIOBase, name: str) -> Iterator[str]:
        """Yield the file's text in chunks, with every kind of line ending turned into a line
        feed."""
        buffered = io.BufferedReader(file, _CHUNK)
        newlines = io.IncrementalNewlineDecoder(None, translate=True)
        decoder, lost = None, 0
        while data := buffered.read(_CHUNK) + buffered.readline(_CHUNK):
            # A file's first accent can come after a gigabyte of ASCII, which says nothing of its
            # encoding. So the sample is the first chunk that holds anything else.
            if decoder is None and (not data.isascii() or b"\0" in data):
                decoder = codecs.getincrementaldecoder(self._encoding(data, name))("replace")
            text = decoder.decode(data) if decoder else data.decode("ascii")
            lost += text.count("\N{REPLACEMENT CHARACTER}")
            yield newlines.decode(text)
        self._mended.add("unreadable characters", name, lost)

    def _encoding(self, sample: bytes, name: str) -> str:
        encoding = chardet.detect(
            sample,
            max_bytes=len(sample),
            compat_names=False,
            include_encodings=("ascii", *_UNICODE, *self._legacy),
            no_match_encoding=self._legacy[0],
        )["encoding"]
        if encoding in self._legacy:
            self._legacy = (encoding,)
            self._mended.add(f"files not in UTF-8, read as {encoding} by a guess", name)
        return "utf-8" if encoding in (None, "ascii") else encoding
