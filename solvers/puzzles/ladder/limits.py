"""How large a puzzle of this kind may be."""

LADDER_WORDS = 500_000
LADDER_LETTERS = 40
LADDERS_LISTED = 1_000
LADDER_WORDS_LISTED = 2_000_000  # in all the ladders of one answer
