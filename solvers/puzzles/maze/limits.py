"""How large a puzzle of this kind may be."""

MAZE_GOALS = 100_000
CORRIDOR_SPOTS = 8000
