"""Railways: maps, timetables, how the trains run, and the planner. No game rule lives here."""
