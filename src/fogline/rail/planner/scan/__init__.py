"""The planner's inner loops: connection scans compiled by Numba, and the tables that they read.

A scan visits the hops in order of departure, and takes each one that a traveller could be on. It
does not assume that trains keep their order, so overtaking and delays need no special handling.

A hop that takes no time can enable another hop of the same second that the scan has already passed.
The scan then goes back to that second's first hop.

Numba is large, so only a process that plans should load it. `nodes`, `graph` and `islands` do not
need it, and the other modules are imported lazily.
"""
