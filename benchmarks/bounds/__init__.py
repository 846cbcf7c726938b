"""Stress tests: a long uptime, heavy load and careless visitors, each against one server."""
