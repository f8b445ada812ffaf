"""The coach on the server: replays, reviews, tools for a real table, and lessons."""
