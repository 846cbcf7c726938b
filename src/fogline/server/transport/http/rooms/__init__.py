"""Routes for rooms: the lobby, playing over HTTP or MCP, models and replays."""
