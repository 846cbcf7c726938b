"""The robot racers: how they answer, and what they say."""
