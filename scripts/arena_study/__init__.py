"""Shows by simulation how far the arena's comparisons can be trusted, and what they cost."""
