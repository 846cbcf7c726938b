"""What a first visit to the home page downloads, as a real browser counts it.

    python3 run.py python benchmarks/home_page.py [LANGUAGE ...]

It needs the built web app and a Chromium on PATH. It lists the files of the heaviest language, then
each language's total, and exits with 1 if any is over the budget.
"""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

BUDGET_KB = 200
LOCALES = Path(__file__).parent.parent / "web/src/locales"
_TRANSFERS = """() => [...performance.getEntriesByType("navigation"),
    ...performance.getEntriesByType("resource")].map((each) => [each.name, each.transferSize])"""


def transfers(url: str, chromium: str, language: str) -> list[tuple[str, int]]:
    """Each address fetched, and its bytes on the wire with headers."""
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page(locale=language)
        page.goto(url)
        page.get_by_role("article").first.wait_for()
        page.wait_for_load_state("networkidle")
        return [(urlsplit(name).path, size) for name, size in page.evaluate(_TRANSFERS)]


def main() -> None:
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    chromium = next(filter(None, map(shutil.which, names)), None)
    if chromium is None:
        sys.exit("No Chromium was found on PATH.")
    languages = sys.argv[1:] or sorted(path.stem for path in LOCALES.glob("*.po"))
    serve = [sys.executable, "-m", "fogline", "serve", "--port", "0", "--no-browser", "--data"]
    with (
        tempfile.TemporaryDirectory() as data,
        subprocess.Popen([*serve, data], stdout=subprocess.PIPE, text=True) as server,
    ):
        try:
            link = re.search(r"http[^#\s]+", server.stdout.readline() if server.stdout else "")
            if link is None:
                sys.exit("The server did not start.")
            fetched = {language: transfers(link[0], chromium, language) for language in languages}
        finally:
            server.terminate()

    totals = {code: sum(size for _, size in files) / 1000 for code, files in fetched.items()}
    heaviest = max(totals, key=totals.__getitem__)
    for path, size in sorted(fetched[heaviest], key=lambda each: -each[1]):
        print(f"{size / 1000:7.1f} KB  {path}")
    print(f"\nThe budget is {BUDGET_KB} KB.")
    for code, total in totals.items():
        print(f"{total:7.1f} KB  in {len(fetched[code])} requests, in {code}")
    sys.exit(totals[heaviest] > BUDGET_KB)


if __name__ == "__main__":
    main()
