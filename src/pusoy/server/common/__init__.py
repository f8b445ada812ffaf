"""What every layer of the server uses."""
