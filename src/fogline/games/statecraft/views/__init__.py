"""The views that each nation receives, their types, and the read-only tools."""
