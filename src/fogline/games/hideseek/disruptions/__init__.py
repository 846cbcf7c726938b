"""Weather, delays, cancellations, strikes and accidents.

A round's whole day is determined by its map and its `Conditions`, whatever the players do and
however time is stepped. A match stores only the conditions, and asks `day(map, conditions)` what is
known at a given time.
"""

from fogline.games.hideseek.disruptions.conditions import Conditions
from fogline.games.hideseek.disruptions.news import News
from fogline.games.hideseek.disruptions.timeline import Day, day
from fogline.games.hideseek.disruptions.view import DisruptionsView
from fogline.games.hideseek.disruptions.weather import Sky

__all__ = ["Conditions", "Day", "DisruptionsView", "News", "Sky", "day"]
