"""How large a puzzle of this kind may be."""

SNAKES_SIDE = 200
