"""The map that a match is played on: loading it, previewing it and serving it to the screen."""
