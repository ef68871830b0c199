"""One algorithm a file. Nothing here knows a puzzle."""
