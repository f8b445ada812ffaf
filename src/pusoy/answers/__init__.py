"""What a request outside a room's socket takes and gives, worked out without any I/O.

Both hosts answer from here: the server over HTTP, and `pusoy.offline` inside the browser.
"""
