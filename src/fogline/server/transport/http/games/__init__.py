"""Routes that describe the server and its games."""
