"""The first mission: a prepared position, and three steps that teach by playing."""
