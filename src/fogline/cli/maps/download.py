"""Downloads a feed for the command line. The server may not import this, and so fetches nothing.

Publishers put API keys in a URL's query or password. Those parts are sent, but never appear in a
message or a file name.
"""

import re
from importlib.metadata import version
from pathlib import Path

import httpx

from fogline.rail.gtfs import Progress
from fogline.rail.gtfs.user_input import feed_path

MAX_BYTES = 2 * 10**9
TIMEOUT_S = 60.0
_MAX_REDIRECTS = 10
_CHUNK_BYTES = 1 << 16
_SCHEME = re.compile(r"[A-Za-z][A-Za-z0-9+.-]+://")
_ZIP_SIGNATURE = b"PK"
_NEEDS_ACCOUNT = "The publisher may ask for an account or a key."
_MAY_HAVE_MOVED = "Look for the feed's current address on the publisher's page."
_ADVICE = {401: _NEEDS_ACCOUNT, 403: _NEEDS_ACCOUNT, 404: _MAY_HAVE_MOVED, 410: _MAY_HAVE_MOVED}


class _BadResponse(Exception):
    """The server answered, but not with a feed."""


def parse_url(text: str) -> httpx.URL | None:
    """Parse a feed's URL. Returns None if the text is a file path."""
    text = text.strip()
    if not _SCHEME.match(text):
        return None
    try:
        url = httpx.URL(text)
    except httpx.InvalidURL:
        raise ValueError("A feed's address is not valid. Check its host and its port.") from None
    if url.scheme not in ("http", "https") or not url.host:
        raise ValueError(f"{_redacted(url)} is not an http or https address.")
    return url


def download(url: httpx.URL, folder: Path, progress: Progress) -> Path:
    """Save the feed under `folder`, named after the zip in its address, or else after its host.

    Any other last path segment would be a word like `download`, or an API key.
    """
    path = feed_path(folder, url.path if url.path.lower().endswith(".zip") else url.host)
    try:
        _save(url, path, progress)
    except (_BadResponse, httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
        raise ValueError(f"{_redacted(url)} could not be downloaded. {_cause(error)}") from None
    return path


def _save(url: httpx.URL, path: Path, progress: Progress) -> None:
    stage = f"Downloading {_redacted(url)}"
    progress(stage, 0)
    headers = {"User-Agent": f"fogline/{version('fogline')}"}
    with (
        httpx.Client(headers=headers, timeout=TIMEOUT_S, max_redirects=_MAX_REDIRECTS) as client,
        client.stream("GET", url, follow_redirects=True) as response,
        path.open("wb") as file,
    ):
        if not response.is_success:
            raise _BadResponse(_status(response.status_code))
        size = int(response.headers.get("content-length", 0))
        _check_size(size)
        for chunk in response.iter_bytes(_CHUNK_BYTES):
            if not file.tell():
                _check_start(chunk)
            _check_size(file.tell() + len(chunk))
            file.write(chunk)
            if size:
                progress(stage, response.num_bytes_downloaded / size)
            else:
                progress(f"{stage} ({file.tell() // 10**7 * 10} MB so far)", 0)
        if not file.tell():
            raise _BadResponse("The server sent an empty file.")


def _status(code: int) -> str:
    status = f"{code} {httpx.codes.get_reason_phrase(code)}".rstrip()
    return f"The server answered {status}. {_ADVICE.get(code, '')}".rstrip()


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise _BadResponse(f"It is over {MAX_BYTES / 1e9:g} GB, which is the limit.")


def _check_start(chunk: bytes) -> None:
    """Check the first bytes, since publishers serve zips under all sorts of content types."""
    if chunk.startswith(_ZIP_SIGNATURE):
        return
    if re.search(rb"<!doctype html|<html", chunk, re.IGNORECASE):
        raise _BadResponse(
            "It is a web page, not a zip. Give the address of the page's download link, or "
            "download the feed in a browser if the publisher asks you to sign in."
        )
    raise _BadResponse("It is not a zip file.")


def _cause(error: Exception) -> str:
    """Describe the error. Most of httpx's messages are replaced, since they may quote the URL."""
    match error:
        case _BadResponse():
            return str(error)
        case httpx.TimeoutException():
            return f"The server was silent for {TIMEOUT_S:g} seconds."
        case httpx.ConnectError() | httpx.ProxyError():
            return f"No connection could be made: {error}"
        case httpx.TooManyRedirects():
            return f"It redirects more than {_MAX_REDIRECTS} times."
        case httpx.UnsupportedProtocol() | httpx.InvalidURL() | UnicodeError():
            return "It leads to an address that is not a valid http or https one."
    return "The download was cut off or damaged. Try again."


def _redacted(url: httpx.URL) -> str:
    return str(url.copy_with(userinfo=b"", query=None, fragment=None))
