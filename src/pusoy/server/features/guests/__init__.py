"""Who someone is: a token, and nothing else."""
