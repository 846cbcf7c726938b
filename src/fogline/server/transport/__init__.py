"""The ways in: HTTP, MCP and the WebSocket. Each turns a request into a call on the hub."""
