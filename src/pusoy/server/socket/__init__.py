"""A room's WebSocket, with its limits."""
