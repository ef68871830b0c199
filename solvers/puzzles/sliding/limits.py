"""How large a puzzle of this kind may be."""

SLIDING_SIDE = 12
