"""From an address or a form to the puzzle, pack or draft that it names."""
