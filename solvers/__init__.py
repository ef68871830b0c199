"""The puzzles and their search. Nothing here knows about the web."""
