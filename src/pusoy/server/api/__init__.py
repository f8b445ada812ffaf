"""What a feature is made from: its routes, the call that they answer, and the parts below it."""
