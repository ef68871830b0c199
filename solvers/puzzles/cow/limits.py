"""How large a puzzle of this kind may be."""

COW_POSITION = 1_000_000
