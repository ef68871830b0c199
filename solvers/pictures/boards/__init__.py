"""Finding a board of tiles or pieces in a picture, and what each of its cells holds."""
