"""The two ways in: the application factory and the `fewest` command."""

from fewest.application import create_app
from fewest.cli import main, serve

__all__ = ["create_app", "main", "serve"]

if __name__ == "__main__":
    serve()
