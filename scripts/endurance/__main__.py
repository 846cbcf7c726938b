"""Mixes all three games, visitors and replays on one server, under a memory cap.

    python3 run.py python -m scripts.endurance [--minutes 20] [--cap-mb 1000] [--plot memory.svg]

The cap is on resident memory. A watchdog reads it every 20 ms and kills a server that has passed
it, as a container would. On Linux it reads the kernel's high-water mark, so no spike is missed.

The server has its default options. In a run of under 20 minutes, matches are shorter and idle
rooms leave memory sooner, in proportion. A run goes on for up to a minute more if some part of the
mix has yet to happen.

It exits with 1 if the server died, passed the cap, gave a 5xx or logged a traceback, or if some
part of the mix never happened.
"""

import argparse
import math
import sys
from pathlib import Path

from scripts.endurance.plot import svg
from scripts.endurance.run import FULL_MINUTES, run_endurance


def _positive(text: str) -> float:
    if not 0 < (number := float(text)) < math.inf:
        raise argparse.ArgumentTypeError("it must be a number above 0")
    return number


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--minutes", type=_positive, default=FULL_MINUTES)
    parser.add_argument("--cap-mb", type=_positive, default=1000, help="in millions of bytes")
    parser.add_argument("--plot", type=Path, metavar="FILE", help="where to write an SVG")
    options = parser.parse_args(arguments)
    if options.plot and not options.plot.parent.is_dir():
        parser.error(f"there is no folder {options.plot.parent}")
    report = run_endurance(options.minutes, options.cap_mb)
    print(report)
    if options.plot:
        options.plot.write_text(svg(report.samples, report.cap_mb), encoding="utf-8")
    return 1 if report.failures else 0


if __name__ == "__main__":
    sys.exit(main())
