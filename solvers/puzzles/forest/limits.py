"""How large a puzzle of this kind may be."""

FOREST_SIDE = 200
FOREST_STEPS = 6_000_000  # shuffled trees on the largest forest take about 5,300,000
TREES_IN_ANY_ORDER = 12
