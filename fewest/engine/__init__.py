"""The engine: the site's own pages, answered by Python in the player's browser."""
