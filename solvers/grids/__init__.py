"""What the kinds that lie on a grid share."""
