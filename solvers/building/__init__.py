"""Making puzzles: by hand in an editor, or at random."""
