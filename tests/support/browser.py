"""A real Chromium. Tests that use `open_page` are skipped if none is installed."""

import os
import shutil
import time
from contextlib import ExitStack
from functools import cache
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.server import ROOT

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
TABLET = {"viewport": {"width": 1024, "height": 768}, "has_touch": True, "is_mobile": True}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
SIDEWAYS = {"viewport": {"width": 740, "height": 340}, "has_touch": True, "is_mobile": True}

_TIMEOUT_MS = 60_000
_EXECUTABLES = [
    "chromium-headless-shell",  # the same engine, at less than half the CPU time
    "chromium",
    "chromium-browser",
    "google-chrome",
    "chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
]
_FLAGS = [
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    # Only WebGL needs the software GPU. Drawing whole pages through it doubles the CPU time.
    "--disable-gpu-compositing",
    "--disable-gpu-rasterization",
    "--disable-accelerated-2d-canvas",
    "--disable-quic",
    "--mute-audio",
]
# A test's page closes before V8's optimizing compilers have repaid their cost.
_NO_OPTIMIZER = "--js-flags=--no-opt --no-maglev"
_CHEAP_GRAPHICS = Path(__file__).with_name("cheap_graphics.js")
_AXE = ROOT / "web/node_modules/axe-core/axe.min.js"


def find_chromium():
    return os.environ.get("FOGLINE_TEST_BROWSER") or next(
        filter(None, map(shutil.which, _EXECUTABLES)), None
    )


def launch(playwright, *flags):
    return playwright.chromium.launch(executable_path=find_chromium(), args=[*_FLAGS, *flags])


_running = ExitStack()


@cache
def _shared_browser():
    _running.callback(_shared_browser.cache_clear)
    return launch(_running.enter_context(sync_playwright()), _NO_OPTIMIZER)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(nextitem):
    """Playwright keeps an event loop running, which would break `asyncio.run` in other tests."""
    try:
        return (yield)
    finally:
        if nextitem is None or "browser" not in nextitem.fixturenames:
            _running.close()


@pytest.fixture
def browser():
    """Consecutive browser tests share one Chromium, even across files."""
    if find_chromium() is None:
        pytest.skip("no Chromium or Chrome found: put one on PATH or in FOGLINE_TEST_BROWSER")
    expect.set_options(timeout=_TIMEOUT_MS)
    if not _shared_browser().is_connected():  # It crashed in an earlier test.
        _running.close()
    return _shared_browser()


@pytest.fixture
def open_page(browser):
    """`open_page(url, PHONE, color_scheme="dark")` opens a page in a new browser context.

    The test fails on any console error, uncaught exception or request to another host, unless
    its text contains one of the `expected` strings.

    To save CPU time, animations run at a low frame rate and Hide & Seek's map is left blank.
    Pass `full_graphics=True` to measure motion or to take a screenshot.
    """
    contexts, faults = [], []

    def open_page(url, device=DESKTOP, expected=(), *, full_graphics=False, **options):
        def record(fault):
            if not any(text in fault for text in expected):
                faults.append(fault)

        def watch_errors(page):
            page.on("console", lambda line: line.type == "error" and record(line.text))
            page.on("pageerror", lambda error: record(f"{error}\n{error.stack}"))

        def check_host(request):
            if not request.url.startswith(
                ("http://127.0.0.1", "http://localhost", "blob:", "data:")
            ):
                record(f"a request to {request.url}")

        context = browser.new_context(**device | options)
        contexts.append(context)
        context.set_default_timeout(_TIMEOUT_MS)
        if not full_graphics:
            context.add_init_script(path=_CHEAP_GRAPHICS)
        context.on("page", watch_errors)
        context.on("request", check_host)
        page = context.new_page()
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


def touch(page, point, at):
    """Tap with the timestamp `at`, so that a slow machine can't stretch a double tap."""
    touchscreen = page.context.new_cdp_session(page)
    for kind, points in (("touchStart", [point]), ("touchEnd", [])):
        event = {"type": kind, "touchPoints": points, "timestamp": at}
        touchscreen.send("Input.dispatchTouchEvent", event)


def tap_twice(page, control, between=lambda: None):
    """Double-tap the middle of a control. `between` is called between the two taps."""
    control.hover()
    box, began = control.bounding_box(), time.time()
    point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    touch(page, point, began)
    between()
    touch(page, point, began + 0.2)


def axe_faults(page):
    """The serious and critical accessibility violations that axe finds on the page."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_AXE.read_text(encoding="utf-8") + ";0")
    page.evaluate(
        """() => document.getAnimations().forEach((animation) => {
            if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish()
        })"""
    )
    found = page.evaluate("() => axe.run({ resultTypes: ['violations'] })")["violations"]
    return [
        f"{fault['id']}: {node['html'][:160]} ({node['failureSummary'][-200:]})"
        for fault in found
        if fault["impact"] in ("serious", "critical")
        for node in fault["nodes"]
    ]
