"""Who someone is: tokens, linked devices, the recovery key, the cookie, and being forgotten."""
