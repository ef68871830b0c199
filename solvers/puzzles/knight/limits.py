"""How large a puzzle of this kind may be."""

KNIGHT_SIDE = 2000
