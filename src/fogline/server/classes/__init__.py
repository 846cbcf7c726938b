"""Classes: groups of profiles, and the rooms in which they meet. Only the game knows what a
profile means, and only the store knows the truth, so any node can serve any request."""
