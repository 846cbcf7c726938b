"""Runs several nodes as one server. Each room runs on the node that holds its lease in PostgreSQL,
and the other nodes forward its calls and updates through Redis."""
