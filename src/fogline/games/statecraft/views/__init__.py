"""What each nation is shown, and the shapes that it comes in."""
