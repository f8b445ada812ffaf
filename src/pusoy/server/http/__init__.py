"""HTTP: the guards that every request passes, the pages, and the features' routes."""
