"""What a run found, and whether it passed."""

import statistics
from dataclasses import dataclass

from scripts.endurance.memory import Sample
from scripts.endurance.tally import Tally

WARM_UP = 0.25
"""The share of a run before the first idle rooms leave memory."""
_MAX_LINES = 20


@dataclass(frozen=True)
class Report:
    tally: Tally
    samples: list[Sample]
    cap_mb: float
    peak_mb: float
    survived: bool
    server_log: str

    @property
    def failures(self) -> list[str]:
        found = []
        if self.peak_mb > self.cap_mb:
            found.append(f"the server passed the cap of {self.cap_mb:g} MB, and was killed")
        elif not self.survived:
            found.append("the server died")
        if self.tally.server_errors:
            found.append(f"replies with a 5xx status: {self.tally.server_errors}")
        if tracebacks := self.server_log.count("Traceback (most recent call last)"):
            found.append(f"tracebacks in the server's log: {tracebacks}")
        if self.tally.missing:
            found.append(f"never happened: {', '.join(self.tally.missing)}")
        return found

    def __str__(self) -> str:
        errors = self.tally.errors
        sections = {
            "Done": [f"{count:6}  {part}" for part, count in self.tally.done.items()],
            "Errors": [f"{count:6}  {error}" for error, count in errors.most_common(_MAX_LINES)],
            "Server's log": self._log_lines(),
            "Memory and load": self._memory_lines(),
        }
        lines = []
        for heading, body in sections.items():
            lines += [heading, *(f"  {line}" for line in body or ["none"])]
        return "\n".join(lines + ([f"FAILED: {each}" for each in self.failures] or ["Passed."]))

    def _log_lines(self) -> list[str]:
        """The log file is deleted after the run, so show enough lines for a whole traceback."""
        lines, most = self.server_log.splitlines(), 10 * _MAX_LINES
        return lines[:most] + ([f"and {len(lines) - most} more lines"] if lines[most:] else [])

    def _memory_lines(self) -> list[str]:
        peak = f"peak: {self.peak_mb:.0f} MB (the cap is {self.cap_mb:g} MB)"
        if len(self.samples) < 4:
            return [peak]
        first, last = self.samples[0], self.samples[-1]
        warm = next(each for each in self.samples if each.seconds >= last.seconds * WARM_UP)
        late = self.samples[len(self.samples) // 2 :]
        minutes = [each.seconds / 60 for each in late]
        growth = statistics.linear_regression(minutes, [each.resident_mb for each in late]).slope
        rooms = statistics.linear_regression(minutes, [each.rooms for each in late]).slope
        load = (last.cpu_seconds - first.cpu_seconds) / (last.seconds - first.seconds)
        return [
            f"after warm-up: {_described(warm)}",
            peak,
            f"at the end: {_described(last)}",
            f"trend over the second half: {growth:+.1f} MB and {rooms:+.1f} rooms a minute",
            f"the server used {load:.0%} of a core",
        ]


def _described(sample: Sample) -> str:
    return f"{sample.resident_mb:.0f} MB with {sample.rooms} rooms, at {sample.seconds:.0f} s"
