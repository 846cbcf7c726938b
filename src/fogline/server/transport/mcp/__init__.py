"""A seat over MCP. The SDK is slow to import, so only `route` is loaded with the server."""
