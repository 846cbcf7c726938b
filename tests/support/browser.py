"""A real Chromium. Tests that use `open_page` skip where there is none."""

import os
import shutil
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.server import ROOT

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
TABLET = {"viewport": {"width": 1024, "height": 768}, "has_touch": True, "is_mobile": True}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
SIDEWAYS = {"viewport": {"width": 740, "height": 340}, "has_touch": True, "is_mobile": True}

_PATIENCE_MS = 60_000
_NAMES = [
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
    # WebGL alone needs the software GPU. Drawing pages through it doubles a test's CPU time.
    "--disable-gpu-compositing",
    "--disable-gpu-rasterization",
    "--disable-accelerated-2d-canvas",
    "--disable-quic",
    "--mute-audio",
]
_AXE = ROOT / "web/node_modules/axe-core/axe.min.js"


def find_chromium():
    return os.environ.get("FOGLINE_TEST_BROWSER") or next(
        filter(None, map(shutil.which, _NAMES)), None
    )


def launch(playwright):
    return playwright.chromium.launch(executable_path=find_chromium(), args=_FLAGS)


@pytest.fixture(scope="module")
def browser():
    # Playwright keeps an event loop running, so it must be gone before other modules' tests.
    if find_chromium() is None:
        pytest.skip("no Chromium or Chrome found: put one on PATH or in FOGLINE_TEST_BROWSER")
    expect.set_options(timeout=_PATIENCE_MS)
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def open_page(browser):
    """`open_page(url, PHONE, color_scheme="dark")` is a new person on a device of their own.

    The test fails on any console error, uncaught exception or request to another host, except
    those that hold one of the `expected` strings.
    """
    contexts, faults = [], []

    def open_page(url, device=DESKTOP, expected=(), **options):
        def note(fault):
            if not any(text in fault for text in expected):
                faults.append(fault)

        def watch(page):
            page.on("console", lambda line: line.type == "error" and note(line.text))
            page.on("pageerror", lambda error: note(f"{error}\n{error.stack}"))

        def stay_home(request):
            if not request.url.startswith(
                ("http://127.0.0.1", "http://localhost", "blob:", "data:")
            ):
                note(f"a request to {request.url}")

        context = browser.new_context(**device | options)
        contexts.append(context)
        context.set_default_timeout(_PATIENCE_MS)
        context.on("page", watch)
        context.on("request", stay_home)
        page = context.new_page()
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


def touch(page, point, at):
    """A tap that carries its own time, so that a slow machine can't stretch a double tap."""
    touchscreen = page.context.new_cdp_session(page)
    for kind, points in (("touchStart", [point]), ("touchEnd", [])):
        event = {"type": kind, "touchPoints": points, "timestamp": at}
        touchscreen.send("Input.dispatchTouchEvent", event)


def tap_twice(page, control, between=lambda: None):
    """A double tap on the middle of a control. `between` runs after its first half."""
    control.hover()
    box, began = control.bounding_box(), time.time()
    point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    touch(page, point, began)
    between()
    touch(page, point, began + 0.2)


def axe_faults(page):
    """What axe finds serious or critical on the page as it stands."""
    page.evaluate(Path(_AXE).read_text(encoding="utf-8") + ";0")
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
