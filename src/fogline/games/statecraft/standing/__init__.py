"""Standing orders: what a nation goes on doing while its ruler looks elsewhere."""
