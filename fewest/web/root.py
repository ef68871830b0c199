"""Where `templates/` and `static/` are: inside the package in a wheel, and beside it in a clone."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
