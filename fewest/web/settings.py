"""Defaults. Each is overridden by `FEWEST_<NAME>` in the environment; see docs/hosting.md."""

from solvers import limits
from solvers.search.budget import CORES

DATABASE_URL = None
STORE_MEGABYTES = 2000
WORKERS = min(CORES, 16)
SEARCH_SLOTS = 0  # as many as WORKERS
QUEUE_SECONDS = 60
JOB_SECONDS = 120
JOB_MEGABYTES = 1200
PUBLIC_URL = ""
PROXIES = 0
WARM_UP = True
ENGINE = True

# For each address. A class of forty shares one, so these are set against scripts, not people.
SOLVE_LIMIT = "1200/minute"
STORE_LIMIT = "120/minute;3000/day"
STORE_PERCENT = 1  # of the store's free room, in a day
RATELIMIT_ENABLED = True
RATELIMIT_STORAGE_URI = "memory://"

# The processor time that a search may use before it is handed to a worker.
TRIAL_SECONDS = 0.03
# The engine sets these.
IN_BROWSER = False
IS_SEARCHER = False

MAX_CONTENT_LENGTH = limits.MOVES_TEXT
MAX_FORM_MEMORY_SIZE = None  # the content length is the limit
COMPRESS_ALGORITHM = ["br", "gzip"]
COMPRESS_STREAMS = False
COMPRESS_MIN_SIZE = 1000
