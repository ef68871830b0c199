"""From a position to its picture. Nothing here searches."""
