"""Several nodes as one server. A room runs on the node that holds its lease in PostgreSQL, and
the others pass its calls and updates along through Redis."""
