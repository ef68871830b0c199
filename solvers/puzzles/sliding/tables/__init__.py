"""Tables of distances: whole ones for small boards, and patterns for larger ones."""
