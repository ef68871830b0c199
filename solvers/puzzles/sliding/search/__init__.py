"""The searches that solve a board. `solver` chooses among them."""
