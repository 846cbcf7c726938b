"""Turns one feed into the schedule of one day. Start reading at `source.py`."""
