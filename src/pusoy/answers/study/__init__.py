"""Replays, tools for a real table, and lessons."""
