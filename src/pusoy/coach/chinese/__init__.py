"""The coach of Pusoy: reviews against the solver, and keeping score at a real table."""
