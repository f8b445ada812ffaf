"""Whose a token is: one person can have several devices, and can sign one out."""
