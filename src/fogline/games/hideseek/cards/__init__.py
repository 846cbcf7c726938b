"""The hider's cards: the deck, the hand, and what playing one does."""
