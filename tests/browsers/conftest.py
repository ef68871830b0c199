"""Debian's Firefox and WebKitGTK, driven by WebDriver, since Playwright needs its own builds."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.servers import running_server


@pytest.fixture(scope="session")
def site():
    with running_server() as server:
        yield server.url


@pytest.fixture(scope="session")
def screen():
    """WebKitGTK has no headless mode. Xvfb picks a free display, and says which."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


def firefox(webdriver, environment):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    service = webdriver.FirefoxService(shutil.which("geckodriver"), env=environment)
    return webdriver.Firefox(options, service)


def webkit(webdriver, environment):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(max(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
    return webdriver.WebKitGTK(options, service)


@pytest.fixture(params=[firefox, webkit])
def driver(request, screen, tmp_path):
    from selenium import webdriver  # only `.ci/run` installs it

    with request.param(webdriver, {**os.environ, "DISPLAY": screen, "HOME": str(tmp_path)}) as one:
        one.set_window_size(1280, 900)
        one.implicitly_wait(20)
        yield one
