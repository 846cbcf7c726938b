"""What nations say to each other, agree on and hold against each other."""
