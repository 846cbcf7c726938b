"""The page behind a match's Watch link, for a report that was opened from disk.

The replay player needs a server for its modules and maps. This page goes on to `fogline watch` as
soon as one is showing the same report, and until then tells how to start it.
"""

import hashlib
from importlib.resources import files
from string import Template

WATCH_PORT = 8421


def report_id(figures: bytes) -> str:
    """From the bytes of `report.json`, so that no other tournament's match is shown by mistake."""
    return hashlib.sha256(figures).hexdigest()[:16]


def render_watch_page(figures: bytes) -> str:
    folder = files(__package__)
    style = (folder / "page.css").read_text(encoding="utf-8")
    page = Template((folder / "watch.html").read_text(encoding="utf-8"))
    return page.substitute(style=style, port=WATCH_PORT, report=report_id(figures))
