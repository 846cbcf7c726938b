"""What players see: the types of a view, the functions that build it, and its event feed."""
