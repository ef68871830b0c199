"""How large a puzzle of this kind may be."""

CIRCUIT_SIDE = 2000
