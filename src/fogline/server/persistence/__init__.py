"""What is stored of rooms and matches, and the group commit that saves it."""
