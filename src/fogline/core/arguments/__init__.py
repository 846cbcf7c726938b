"""Validates what players send, and describes it as JSON Schema."""
