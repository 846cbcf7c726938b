"""The arena's tests of one role."""

from fogline.core import Suite

SUITES: dict[str, Suite] = {}
