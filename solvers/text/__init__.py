"""Reading text as people type, paste and save it, shared by all puzzles."""
