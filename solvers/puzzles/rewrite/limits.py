"""How large a puzzle of this kind may be."""

REWRITE_RULES = 50
REWRITE_CHARACTERS = 200
REWRITE_STEPS = 30
