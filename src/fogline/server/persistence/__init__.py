"""The stored form of rooms and matches, and the group commit that saves them."""
