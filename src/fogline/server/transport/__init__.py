"""The transports: HTTP, MCP and the WebSocket. Each reaches rooms through the hub."""
