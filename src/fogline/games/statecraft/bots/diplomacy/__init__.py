"""Whom a bot trusts, what it agrees to, and what it says."""
