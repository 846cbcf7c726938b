"""A bot's wars: whom to attack, and the orders to its army and navy."""
