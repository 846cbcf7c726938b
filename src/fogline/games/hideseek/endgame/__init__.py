"""The end game: the hider's town, and the search of it on foot."""
