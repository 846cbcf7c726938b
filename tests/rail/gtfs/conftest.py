import pytest

from fogline.rail.gtfs import read_feed
from tests.support.feeds import WEDNESDAY, saved


@pytest.fixture
def read(tmp_path):
    """A function that zips a feed's files, imports them, and returns the map and the summary."""

    def read(files, date=WEDNESDAY, modes=None):
        return read_feed(saved(tmp_path, files), "test", date, modes)

    return read
