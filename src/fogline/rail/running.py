"""Keeps programs working that were copied from the manual of release 0.1.0."""

from fogline.rail.live import LiveTimetable

on_time = LiveTimetable.on_time
