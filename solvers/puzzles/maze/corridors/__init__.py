"""Mazes of any shape, as spots along the middles of their corridors."""
