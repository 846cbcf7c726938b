"""School classes: children, their records, and the rooms in which they race.

A child's profile is opaque here, and only the game interprets it. All of a class's state is in the
store and none is cached in memory, so any node can serve any request.
"""
