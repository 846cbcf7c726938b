"""`fogline maps import` with a feed's address, against a publisher on this machine."""

import gzip
import json
import socket
import tempfile
import zipfile

import pytest

from fogline.cli.maps import download
from tests.support.feeds import feed, saved, zipped
from tests.support.publisher import Publisher

FEED = zipped(feed("A 8:00, B 8:10, C 8:20"))
SECRET = "s3cr3t"


@pytest.fixture
def publisher(tmp_path, monkeypatch):
    """Also checks that no download is left behind."""
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with Publisher() as running:
        yield running
    assert list(scratch.iterdir()) == []


@pytest.fixture
def refused(maps):
    """Run an import that must fail, and return its error message."""

    def run(*arguments):
        code, output, errors = maps("import", "--name", "mine", *arguments)
        assert (code, output) == (2, "")
        assert SECRET not in errors
        assert "fogline-" not in errors
        return errors.splitlines()[-1]

    return run


def with_keys(url):
    return url.replace("://", f"://ada:{SECRET}@") + f"?key={SECRET}#{SECRET}"


@pytest.mark.parametrize(
    ("body", "headers"),
    [
        (FEED, {"Content-Type": "text/html"}),
        (gzip.compress(FEED), {"Content-Encoding": "gzip", "Content-Length": None}),
    ],
    ids=["mislabelled", "compressed"],
)
def test_a_feed_is_downloaded_through_a_redirect_and_its_key_is_never_shown(
    maps, publisher, tmp_path, body, headers
):
    moved = publisher.serve("/store/1", body, headers=headers) + f"?signed={SECRET}"
    url = publisher.serve("/gtfs.zip", status=302, headers={"Location": moved})
    code, summary, progress = maps("import", with_keys(url), "--name", "mine")
    assert code == 0
    assert "Kept 3 stations" in summary
    assert f"Downloading {url}" in progress
    assert publisher.asked == [f"/gtfs.zip?key={SECRET}", f"/store/1?signed={SECRET}"]
    with zipfile.ZipFile(tmp_path / "data/maps/mine.fogmap") as stored:
        kept = b"".join(stored.read(entry) for entry in stored.namelist())
    assert SECRET.encode() not in kept + (summary + progress).encode()


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        ({"status": 404}, "answered 404 Not Found. Look for the feed's current address"),
        ({"status": 403}, "may ask for an account or a key"),
        ({"status": 503}, "answered 503 Service Unavailable."),
        ({"body": b"\n<!DOCTYPE HTML><title>Sign in</title>"}, "a web page, not a zip"),
        ({"body": f'{{"bad key": "{SECRET}"}}'.encode()}, "not a zip file"),
        ({}, "an empty file"),
        ({"body": FEED[:300], "headers": {"Content-Length": len(FEED)}}, "cut off"),
        ({"body": FEED[:300], "headers": {"Content-Length": None}}, "cut short"),
        ({"headers": {"Content-Length": 3 * 10**9}}, "over 2 GB"),
        ({"status": 302, "headers": {"Location": f"/gtfs.zip?{SECRET}"}}, "more than 10 times"),
        ({"status": 302, "headers": {"Location": f"ftp://127.0.0.1/?{SECRET}"}}, "not a valid"),
        ({"body": zipped({"readme.txt": "Soon"})}, "not a GTFS feed"),
    ],
)
def test_a_failed_download_reports_its_url_and_cause(refused, publisher, reply, message):
    said = refused(with_keys(publisher.serve("/gtfs.zip", **reply)))
    assert message in said
    assert "gtfs.zip" in said


def test_downloads_of_one_name_and_a_file_become_one_map(maps, publisher, tmp_path):
    urls = [publisher.serve(f"/{region}/latest.zip", FEED) for region in ("north", "south")]
    longer = saved(tmp_path, feed("A 9:00, B 9:10, C 9:20, D 9:30"))
    summary = json.loads(maps("import", *urls, longer, "--name", "mine", "--json")[1])
    assert [each["name"] for each in summary["feeds"]] == [
        "latest.zip",
        "latest (2).zip",
        "feed.zip",
    ]
    assert (summary["stations"], summary["trips"]) == (4, 2)


def test_a_feed_whose_address_names_no_zip_is_called_by_its_host(refused, publisher):
    assert "'127.0.0.1' is not a zip" in refused(publisher.serve("/permalink", FEED[:300]))


def test_a_download_of_no_stated_length_is_limited_too(refused, publisher, monkeypatch):
    monkeypatch.setattr(download, "MAX_BYTES", len(FEED) - 1)
    assert "the limit" in refused(publisher.serve("/a", FEED, headers={"Content-Length": None}))


def test_a_stalled_or_unreachable_publisher_gets_a_clear_error(refused, publisher, monkeypatch):
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{not_listening.getsockname()[1]}/a"
        assert "No connection" in refused(with_keys(url))
    monkeypatch.setattr(download, "TIMEOUT_S", 0.1)
    assert "silent" in refused(publisher.serve("/a", headers={"Content-Length": 9}, stalls=True))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--name europe", "already a map"),
        ("--date soon", "not a date"),
        ("--modes train", "Use rail"),
        pytest.param("a.zip " * 40, "up to 40 feeds, not 41", id="too many"),
        ("absent.zip", "no file or folder absent.zip"),
        (f"127.0.0.1/gtfs.zip?key={SECRET}", "starts with https://"),
        (f"ftp://ada:{SECRET}@127.0.0.1/gtfs.zip", "ftp://127.0.0.1/gtfs.zip is not an http"),
        (f"http://127.0.0.1:{SECRET}/gtfs.zip", "not valid"),
    ],
)
def test_any_mistake_is_found_before_the_first_download(refused, publisher, arguments, message):
    assert message in refused(publisher.serve("/gtfs.zip", FEED), *arguments.split())
    assert publisher.asked == []
