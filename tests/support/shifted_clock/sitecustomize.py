"""Python imports this at start-up. It moves the process's date by the seconds in a file."""

import os
import time
from pathlib import Path

_real, _shift = time.time, Path(os.environ["CLOCK_SHIFT_FILE"])
time.time = lambda: _real() + float(_shift.read_text("utf-8"))
