"""Serving the coach: replays, reviews, tools for a real table, and lessons."""
