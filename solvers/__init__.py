"""The puzzles and their search. Nothing here knows about the web."""

from solvers.released.names import forward_released_names

forward_released_names()
