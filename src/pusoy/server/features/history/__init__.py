"""Each guest's results."""
