"""The bots as seekers."""
