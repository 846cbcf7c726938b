"""Scripted people for benchmarks and soaks. They use only the public HTTP and WebSocket API."""
