"""The static files and the engine, and the release that they make."""
