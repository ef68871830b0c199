import os
import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

# Tables outlive a run, so only the first run builds them; users' own data is never touched.
os.environ["FEWEST_DATA_DIR"] = os.environ.get("FEWEST_TEST_DATA_DIR") or str(
    Path(__file__).parents[1] / ".pytest_cache" / "data"
)

_SHARED = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("quick", max_examples=40, derandomize=True, **_SHARED)
settings.register_profile("long", max_examples=3000, **_SHARED)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    """FEWEST_CHROMIUM, else a Chromium on PATH, else the one that Playwright installed."""
    names = [os.environ.get("FEWEST_CHROMIUM"), "chromium", "chromium-browser", "google-chrome"]
    found = next(filter(None, (shutil.which(name) for name in names if name)), None)
    return {**browser_type_launch_args, "executable_path": found}
