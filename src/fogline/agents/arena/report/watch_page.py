"""The page behind a match's Watch link, for a report that was opened from disk.

The replay player needs a server for its modules and maps. This page explains how to start `fogline
watch`, and redirects to it as soon as it is serving the same report.
"""

import hashlib
from importlib.resources import files
from string import Template

WATCH_PORT = 8421


def report_id(figures: bytes) -> str:
    """Hash `report.json`, so that another tournament's match is never shown by mistake."""
    return hashlib.sha256(figures).hexdigest()[:16]


def render_watch_page(figures: bytes) -> str:
    folder = files(__package__)
    style = (folder / "page.css").read_text(encoding="utf-8")
    page = Template((folder / "watch.html").read_text(encoding="utf-8"))
    return page.substitute(style=style, port=WATCH_PORT, report=report_id(figures))
