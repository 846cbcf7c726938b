"""The bots as hiders."""
