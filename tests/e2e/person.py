"""A person's pace. Tests that type and drag like a robot pass on editors that fail everyone."""

import math
import time
from itertools import pairwise
from random import Random

KEY_MS = 450
LATENCY_MS = 300
_FRAME_MS = 25


def is_phone(page):
    return page.viewport_size["width"] < 500


def retype(field, text):
    """Select what is there and type over it, a key at a time."""
    field.focus()
    field.press("ControlOrMeta+a")
    for key in text or ["Backspace"]:
        field.page.keyboard.press(key)
        field.page.wait_for_timeout(KEY_MS)


def trace(page, points, pause_ms=_FRAME_MS):
    """Press at the first point and lift at the last: a finger on a phone, or else the mouse."""
    if not is_phone(page):
        page.mouse.move(*points[0])
        page.mouse.down()
        for point in points[1:]:
            page.wait_for_timeout(pause_ms)
            page.mouse.move(*point)
        page.mouse.up()
        return
    touch = page.context.new_cdp_session(page)
    began = time.time()
    phases = ["touchStart", *["touchMove"] * (len(points) - 1), "touchEnd"]
    for number, (phase, point) in enumerate(zip(phases, [*points, None], strict=True)):
        due = began + number * pause_ms / 1000
        time.sleep(max(0, due - time.time()))
        fingers = [{"x": point[0], "y": point[1]}] if point else []
        touch.send("Input.dispatchTouchEvent", {"type": phase, "touchPoints": fingers})
    touch.detach()


def drag(page, *corners, seconds=0.3, wobble=2):
    """It wobbles by a few pixels, and slows to a crawl before it lifts."""
    rng, frames = Random(1), round(1000 * seconds / _FRAME_MS / (len(corners) - 1))
    points = [corners[0]]
    for start, end in pairwise(corners):
        for frame in range(1, frames + 1):
            along = 1 - (1 - frame / frames) ** 2
            shake = wobble * math.sin(frame * 0.9)
            points.append(
                tuple(
                    a + (b - a) * along + shake * rng.random()
                    for a, b in zip(start, end, strict=True)
                )
            )
    trace(page, points)


def slipping_tap(page, point, pixels=6):
    x, y = point
    trace(page, [(x, y), (x + pixels / 2, y), (x + pixels, y)])


def centre(control):
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def double_press(control, gap_ms=150):
    page, point = control.page, centre(control)
    for _ in range(2):
        page.touchscreen.tap(*point) if is_phone(page) else page.mouse.click(*point)
        page.wait_for_timeout(gap_ms)


def slow_network(page, latency=LATENCY_MS):
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    link = {"offline": False, "latency": latency, "downloadThroughput": -1, "uploadThroughput": -1}
    network.send("Network.emulateNetworkConditions", link)
