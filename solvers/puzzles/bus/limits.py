"""How large a puzzle of this kind may be."""

BUS_STOPS = 1_000_000
