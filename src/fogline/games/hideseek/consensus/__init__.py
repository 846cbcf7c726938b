"""How the seekers talk, and come to one action."""
