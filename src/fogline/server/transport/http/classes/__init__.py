"""Routes for classes: teachers, children and rosters."""
