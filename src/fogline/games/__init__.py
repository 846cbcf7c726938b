"""The games that come with Fogline, each found through the `fogline.games` entry point."""
