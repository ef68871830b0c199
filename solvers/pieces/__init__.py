"""Pieces that slide in a tray, as `blocks` and `traffic` have them."""
