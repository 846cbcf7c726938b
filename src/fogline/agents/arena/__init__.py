"""Tournaments between models and bots: the schedule, the play, the ratings and the report."""
