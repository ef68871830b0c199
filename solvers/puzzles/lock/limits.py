"""How large a puzzle of this kind may be."""

LOCK_WHEELS = 6
