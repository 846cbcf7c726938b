"""A seat over MCP. The SDK is slow to import, so `/mcp` loads this on its first request."""
