def sureness(maze): return 0.5
