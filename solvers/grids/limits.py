"""The largest grid of plain and marked cells."""

GRID_SIDE = 4096
