"""Weather, delays, cancellations, strikes and accidents.

A round's whole day follows from its map and its `Conditions`, whoever rides and however time is
stepped. A match stores the conditions, and asks `day(map, conditions)` what is known by when.
"""

from fogline.games.hideseek.disruptions.conditions import Conditions
from fogline.games.hideseek.disruptions.news import News
from fogline.games.hideseek.disruptions.timeline import Day, day
from fogline.games.hideseek.disruptions.view import DisruptionsView
from fogline.games.hideseek.disruptions.weather import Sky

__all__ = ["Conditions", "Day", "DisruptionsView", "News", "Sky", "day"]
