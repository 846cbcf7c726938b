"""What each seat sees. Nothing reaches a player unless it is named here or by a tool."""
