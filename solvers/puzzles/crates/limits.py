"""How large a puzzle of this kind may be."""

CRATES_SIDE = 50
MOST_CRATES = 64  # and as many targets
MOST_LINES = 100_000  # in a file of levels
