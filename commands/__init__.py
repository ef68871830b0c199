"""The commands behind `fewest`."""
