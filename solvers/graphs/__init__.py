"""What the kinds that are networks share."""
