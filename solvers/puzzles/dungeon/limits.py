"""How large a puzzle of this kind may be."""

DUNGEON_SIDE = 200  # with its border, a board must fit the 16 bits of a place
