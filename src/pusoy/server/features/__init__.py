"""One folder for each feature, with its routes, queries and tables. None imports another."""
