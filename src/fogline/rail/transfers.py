"""Transfer rules for particular trains, and trains that continue as others.

A *group* is some of the calls at one station. A *rule* gives the time to change from the arrivals
of one group to the departures of another. Rules share their groups and are never expanded into
pairs of calls, so they take no more memory than they did in the feed.
"""

from dataclasses import dataclass, field

import numpy as np

from fogline.rail.units import Ints, Second

# A journey never includes a forbidden change. But a traveller who waits this long after getting off
# starts a new journey, and may then board any train.
BAN_EXPIRES_AFTER: Second = 30 * 60


def _none() -> Ints:
    return np.zeros(0, dtype=np.int32)


@dataclass(frozen=True, eq=False)
class Transfers:
    # Indexed by group. A group with no members means every call at its station.
    group_station: Ints = field(default_factory=_none)
    # Indexed by member, in order of group and then of call.
    member_group: Ints = field(default_factory=_none)
    member_call: Ints = field(default_factory=_none)
    # Indexed by rule. A later rule overrides an earlier one, and NEVER forbids the change.
    from_group: Ints = field(default_factory=_none)
    to_group: Ints = field(default_factory=_none)
    rule_seconds: Ints = field(default_factory=_none)
    # Indexed by continuation, sorted. Riders may stay aboard from the end of one run into the
    # other.
    from_run: Ints = field(default_factory=_none)
    to_run: Ints = field(default_factory=_none)

    def __post_init__(self) -> None:
        for name in self.__dataclass_fields__:
            getattr(self, name).setflags(write=False)
