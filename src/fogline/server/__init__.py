"""The server. Its packages are layers, from `transport` down to `persistence`, and each imports
only those below it. docs/architecture.md follows a call through them."""
