"""What children learn: the facts, each child's record of them, and what to ask next."""
