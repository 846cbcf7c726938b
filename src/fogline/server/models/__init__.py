"""Language models in the seats of a live match, and the API keys that pay for them."""
