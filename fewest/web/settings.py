"""Defaults. Each is overridden by `FEWEST_<NAME>` in the environment; see docs/hosting.md."""

import sys

from solvers import limits
from solvers.search.budget import CORES

DATABASE_URL = None
STORE_MEGABYTES = 2000
WORKERS = min(CORES, 16) if sys.platform == "linux" else 1
SEARCH_SLOTS = max(1, CORES - 1)
QUEUE_SECONDS = 8
PUBLIC_URL = ""
PROXIES = 0
WARM_UP = True
ENGINE = True

# For each address. A class of forty shares one, so these are set against scripts, not people.
SOLVE_LIMIT = "1200/minute"
STORE_LIMIT = "120/minute;3000/day"
RATELIMIT_ENABLED = True
RATELIMIT_STORAGE_URI = "memory://"
RATELIMIT_HEADERS_ENABLED = False
RATELIMIT_IN_MEMORY_FALLBACK_ENABLED = True
RATELIMIT_SWALLOW_ERRORS = True

MAX_CONTENT_LENGTH = limits.MOVES_TEXT
MAX_FORM_MEMORY_SIZE = None  # the content length is the limit
COMPRESS_ALGORITHM = ["br", "gzip"]
COMPRESS_STREAMS = False
COMPRESS_MIN_SIZE = 1000
