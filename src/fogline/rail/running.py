"""The former name of `LiveTimetable.on_time`."""

from fogline.rail.live import LiveTimetable

on_time = LiveTimetable.on_time
