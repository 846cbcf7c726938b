"""The server: `rooms` keeps matches alive, and `http` and `sockets` lead to them."""
