"""The coach on the server: hints, replays, reviews, tools for a real table, and lessons."""
