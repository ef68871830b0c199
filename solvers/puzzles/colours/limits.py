"""How large a puzzle of this kind may be."""

COLOURS_SIDE = 30
MOST_COLOURS = 10
