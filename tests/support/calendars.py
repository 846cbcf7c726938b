"""A server whose date a test sets."""

import os
import time
from datetime import UTC, datetime

from tests.support.server import ROOT, Server, environment


class DatedServer(Server):
    """Its clock runs on from a time such as "2027-01-04 09:00", in UTC."""

    def __init__(self, data, when):
        data.mkdir(exist_ok=True)
        self._shift = data / "clock-shift"
        self.set_time(when)
        path = [str(ROOT / "tests/support/shifted_clock"), environment(data)["PYTHONPATH"]]
        env = {"PYTHONPATH": os.pathsep.join(path), "CLOCK_SHIFT_FILE": str(self._shift)}
        super().__init__(data, env=env)

    def set_time(self, when):
        moment = datetime.fromisoformat(when).replace(tzinfo=UTC).timestamp()
        written = self._shift.with_suffix(".new")
        written.write_text(str(moment - time.time()))
        written.replace(self._shift)
