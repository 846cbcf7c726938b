"""Cities, money, research and the people's mood."""
