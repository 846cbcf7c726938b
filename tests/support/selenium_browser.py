"""WebKit and Firefox, driven by Selenium on a virtual screen.

A test that uses `visit` runs once in each, and is skipped where one is not installed. Set
FOGLINE_SCREENSHOTS to a folder to keep the screenshots that the tests take.
"""

import os
import shutil
import subprocess
from contextlib import ExitStack
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
    TimeoutException,
)
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.server import TIMEOUT_S
from tests.support.services import program

DESKTOP_SIZE = (1280, 800)
PHONE_SIZE = (390, 844)

_RETRIED = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
_CONTROLS = "button, a, summary, label, input, textarea, [role=button], [role=tab], [role=radio]"
# WebKit's driver can't read the console, so the page records its own errors. They are kept in
# session storage, which outlasts a reload.
_RECORD_ERRORS = """
    sessionStorage.errors ??= ""
    const record = (text) => { sessionStorage.errors += text + "\\n" }
    addEventListener("error", (event) => record(event.message))
    addEventListener("unhandledrejection", (event) => record(event.reason))
    addEventListener("securitypolicyviolation", (event) => record(event.violatedDirective))
    console.error = (...parts) => record(parts.join(" "))
"""
_FINISH_DRAWING = """
    for (const animation of document.getAnimations())
        if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish()
    requestAnimationFrame(() => setTimeout(arguments[0], 300))
"""
_FIND_CONTROL = """
    const [selector, name, within] = arguments
    const nameOf = (each) => (each.getAttribute("aria-label") ?? each.textContent).trim()
    const usable = [...document.querySelectorAll(`:is(${within}) :is(${selector})`)]
        .filter((each) => each.getClientRects().length && !each.disabled)
        .filter((each) => each.getAttribute("aria-disabled") !== "true")
    return usable.find((each) => nameOf(each) === name)
        ?? usable.find((each) => nameOf(each).startsWith(name))
"""


class Visitor:
    """One person's browser window. Each method waits until what it needs is on the page."""

    def __init__(self, engine, driver):
        self.engine = engine
        self.driver = driver

    def open(self, url):
        self.driver.get(url)
        self.driver.execute_script(_RECORD_ERRORS)

    def resize(self, width, height):
        """Set the size of the page itself, without the window's toolbars."""
        if self.engine == "firefox":
            # Its window can't be made as narrow as a phone.
            self.driver.browsing_context.set_viewport(
                context=self.driver.current_window_handle,
                viewport={"width": width, "height": height},
            )
        else:
            toolbars = self.driver.execute_script("return outerHeight - innerHeight")
            self.driver.set_window_size(width, height + toolbars)
        self.until(lambda: self.driver.execute_script("return innerWidth") == width, "the resize")

    def until(self, condition, what="a condition"):
        """The first true result of `condition`."""
        wait = WebDriverWait(self.driver, TIMEOUT_S, 0.1, ignored_exceptions=_RETRIED)
        try:
            return wait.until(lambda _: condition())
        except TimeoutException:
            pytest.fail(f"Timed out waiting for {what}. The page says:\n{self.text()}")

    def find(self, selector):
        return self.until(lambda: self.find_all(selector), selector)[0]

    def find_all(self, selector):
        """The elements that match now, without waiting."""
        return self.driver.find_elements("css selector", selector)

    def control(self, name, within="body"):
        """The enabled control whose name is `name`, or else starts with it. None if none does."""
        return self.driver.execute_script(_FIND_CONTROL, _CONTROLS, name, within)

    def click(self, name, within="body"):
        def clicked():
            if control := self.control(name, within):
                try:
                    control.click()
                except ElementClickInterceptedException:
                    # The driver scrolls only to the window's edge, where a sticky bar may be.
                    center = "arguments[0].scrollIntoView({ block: 'center' })"
                    self.driver.execute_script(center, control)
                    raise
            return control

        self.until(clicked, f"the control {name!r}")

    def fill(self, label, text):
        found = self.until(lambda: self.control(label), f"the field {label!r}")
        field = self.driver.execute_script(
            "const field = arguments[0].control ?? arguments[0]; field.select(); return field",
            found,
        )
        field.send_keys(text)

    def type(self, keys):
        webdriver.ActionChains(self.driver).send_keys(keys).perform()

    def text(self):
        return self.driver.execute_script("return document.body.innerText")

    def see(self, text):
        self.until(lambda: text.lower() in self.text().lower(), f"the text {text!r}")

    def screenshot(self, name):
        if folder := os.environ.get("FOGLINE_SCREENSHOTS"):
            Path(folder).mkdir(parents=True, exist_ok=True)
            self.driver.execute_async_script(_FINISH_DRAWING)
            self.driver.save_screenshot(str(Path(folder) / f"{name}-{self.engine}.png"))

    def errors(self):
        return self.driver.execute_script("return sessionStorage.errors ?? ''").splitlines()


def _start_firefox(env):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or program("firefox")
    options.enable_bidi = True
    options.set_preference("webgl.force-enabled", True)
    service = webdriver.FirefoxService(program("geckodriver"), env=env)
    return webdriver.Firefox(options, service)


def _start_webkit(env):
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=env)
    return webdriver.WebKitGTK(service=service)


@pytest.fixture(scope="module")
def virtual_screen(tmp_path_factory):
    """The environment variables with which a browser opens on the virtual screen."""
    config = tmp_path_factory.mktemp("browser-config")
    (config / "gtk-3.0").mkdir()
    # With its usual toolbar, WebKit's window can't be made narrower than 447 pixels.
    (config / "gtk-3.0/gtk.css").write_text("* { min-width: 0; padding: 0; margin: 0 }")
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1100x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as xvfb:
        display = f":{int(xvfb.stdout.readline())}"
        yield os.environ | {"DISPLAY": display, "XDG_CONFIG_HOME": str(config)}
        xvfb.terminate()


@pytest.fixture(params=["webkit", "firefox"])
def visit(request, virtual_screen):
    """`visit(url, PHONE_SIZE)` is a new person, in a browser of their own.

    The test fails on a console error or an uncaught exception after the page has loaded, except
    those that contain one of the `expected` strings.
    """
    start = {"webkit": _start_webkit, "firefox": _start_firefox}[request.param]
    visitors = []
    with ExitStack() as browsers:

        def visit(url, size=DESKTOP_SIZE, expected=()):
            driver = browsers.enter_context(start(virtual_screen))
            visitor = Visitor(request.param, driver)
            visitor.resize(*size)
            visitor.open(url)
            visitors.append((visitor, expected))
            return visitor

        yield visit
        errors = [
            error
            for visitor, expected in visitors
            for error in visitor.errors()
            if not any(text in error for text in expected)
        ]
    assert errors == []
