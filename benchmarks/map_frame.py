"""Script time for a frame of the Hide & Seek screen, with every train of a map moving.

    python -m benchmarks.map_frame [MAP]

A seeker watches the whole map in fast-forward, and then drags it. Chromium's trace gives the CPU
time of the page's script: that in animation frames, for each frame in which the trains were
painted, and all the rest (patches, React) for each real second. Neither depends on how fast the
machine can rasterise. Their sum at 60 frames a second is held against the target.
"""

import argparse
import json
import tempfile
import time
from collections.abc import Callable

from playwright.sync_api import Browser, Page, sync_playwright

from tests.support.browser import DESKTOP, launch
from tests.support.hideseek_screen import storage_state_for
from tests.support.server import Server

TARGET_MS = 8
WATCH_MS = 12_000
SCRIPT = {"FireAnimationFrame", "FunctionCall", "RunMicrotasks"}
# The moving layer is the only canvas that is wiped from corner to corner.
COUNT_FRAMES = """
    window.painted = 0;
    const clearRect = CanvasRenderingContext2D.prototype.clearRect;
    CanvasRenderingContext2D.prototype.clearRect = function (...corners) {
        if (this.canvas.dataset?.trains) window.painted++;
        return clearRect.apply(this, corners);
    };
"""


def script_ms(trace: bytes) -> tuple[float, float]:
    """CPU time in animation frames, and in other script, on the page's main thread."""
    events = [e for e in json.loads(trace)["traceEvents"] if e["name"] in SCRIPT and "tdur" in e]
    main = next((e["pid"], e["tid"]) for e in events if e["name"] == "FireAnimationFrame")
    in_frames = elsewhere = counted_until = 0.0
    for event in sorted(events, key=lambda e: (e["ts"], -e["dur"])):
        if (event["pid"], event["tid"]) != main or event["ts"] < counted_until:
            continue
        counted_until = event["ts"] + event["dur"]
        if event["name"] == "FireAnimationFrame":
            in_frames += event["tdur"] / 1000
        else:
            elsewhere += event["tdur"] / 1000
    return in_frames, elsewhere


def report(label: str, browser: Browser, page: Page, watch: Callable[[], None]) -> float:
    browser.start_tracing(page=page, categories=["devtools.timeline", "v8.execute"])
    painted, started = page.evaluate("painted"), time.monotonic()
    watch()
    frames, seconds = page.evaluate("painted") - painted, time.monotonic() - started
    trains = page.locator("canvas[data-trains]").get_attribute("data-trains")
    in_frames, elsewhere = script_ms(browser.stop_tracing())
    total: float = in_frames / frames + elsewhere / seconds / 60
    print(
        f"{label}: {total:.1f} ms a frame = {in_frames / frames:.1f} ms in each of {frames} frames"
        f" + {elsewhere / seconds:.0f} ms a second elsewhere, with {trains} trains",
        flush=True,
    )
    return total


def drag(page: Page) -> None:
    page.mouse.move(400, 350)
    page.mouse.down()
    page.mouse.move(440, 370, steps=10)
    page.mouse.up()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("map", nargs="?", default="europe")
    settings = {"map": parser.parse_args().map, "economy": "budget", "accidents": "harmless"}
    with tempfile.TemporaryDirectory() as data, Server(data) as server, sync_playwright() as tools:
        room, *seekers = server.match(
            "hideseek", ("bot", "open", "open"), settings=settings, seed=1
        )
        browser = launch(tools)
        page = browser.new_context(
            **DESKTOP, storage_state=storage_state_for(seekers[0])
        ).new_page()
        page.add_init_script(COUNT_FRAMES)
        page.goto(f"{server.url}/r/{room.code}")
        page.get_by_role("heading", name="Ask a question").wait_for(timeout=120_000)
        zoom_out = page.get_by_role("button", name="Zoom out")
        room.host("pause")
        for _ in range(3):
            zoom_out.click(timeout=120_000)
            page.wait_for_timeout(1500)
        page.locator("[aria-busy=true]").wait_for(state="detached", timeout=120_000)
        room.host("pause", paused=False)

        for seeker in seekers:
            seeker.call("fast_forward", on=True, keep=True)
        still = report("Map at rest", browser, page, lambda: page.wait_for_timeout(WATCH_MS))
        for seeker in seekers:
            seeker.call("fast_forward", on=False)
        dragged = report("Map dragged", browser, page, lambda: drag(page))
    raise SystemExit(max(still, dragged) >= TARGET_MS)


if __name__ == "__main__":
    main()
