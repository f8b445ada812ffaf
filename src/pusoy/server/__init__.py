"""Rooms over HTTP and WebSocket. `docs/protocol.md` is the public surface; this code is not."""
