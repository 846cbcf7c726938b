"""The README and the pages of the manual agree with each other and with the program."""

import re
import shlex

import pytest
import typer

from fogline.cli import app
from tests.support.server import ROOT, ok

PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]
FENCED = re.compile(r"^```(\w*)\n(.*?)^```", re.DOTALL | re.MULTILINE)
COMMAND = re.compile(r"(?:\$ )?(fogline|python3 run\.py)(?: (.*))?")

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def prose(page):
    return FENCED.sub("", page.read_text("utf-8"))


def anchors(page):
    """As GitHub makes them."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def snippets(page):
    """The lines of the shell examples, and the code within sentences."""
    blocks = FENCED.findall(page.read_text("utf-8"))
    shell = "".join(text for language, text in blocks if language in ("sh", "console"))
    inline = re.findall(r"`([^`]+)`", prose(page).replace("\n", " "))
    return [*shell.replace("\\\n", " ").splitlines(), *inline]


def commands(page):
    """The arguments that each example gives to `fogline`, optional parts included."""
    for found in filter(None, map(COMMAND.fullmatch, snippets(page))):
        words = shlex.split(re.sub(r"[\[\]]", "", found[2] or ""), comments=True)
        if found[1] != "fogline" and (not words or words[0].startswith("-")):
            yield ["serve", *words]
        elif words and words[0] not in ("test", "python", "uv"):
            yield words


@each_page
def test_every_link_leads_to_a_file_and_a_heading(page):
    def leads_somewhere(link):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        return target.exists() and (not anchor or anchor in anchors(target))

    links = re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page))
    assert [link for link in links if not leads_somewhere(link)] == []


@each_page
def test_every_command_line_parses(page):
    for words in commands(page):
        command = typer.main.get_command(app)
        while words and hasattr(command, "commands"):
            command, words = command.commands[words[0]], words[1:]
        # Only the parser runs, since a value may be a placeholder such as N.
        if words:
            parser = command.make_parser(typer.Context(command))
            _, left_over, _ = parser.parse_args(list(words))
            assert left_over == [], words


@each_page
def test_no_example_needs_uv_or_fogline_on_the_path(page):
    blocks = FENCED.findall(page.read_text("utf-8"))
    shell = "".join(text for language, text in blocks if language in ("sh", "console"))
    assert re.findall(r"^(?:\$ )?(?:uv|fogline) .*", shell, re.MULTILINE) == []
    assert re.findall(r"`uv run [^`]*", prose(page)) == []


@each_page
def test_every_script_that_is_named_exists(page):
    text = page.read_text("utf-8")
    files = re.findall(r"\b(?:benchmarks|scripts|examples|tests)/[\w/]+\.\w+", text)
    modules = re.findall(r"-m ((?:scripts|benchmarks)(?:\.\w+)+)", text)
    for path in (module.replace(".", "/") for module in modules):
        files.append(f"{path}/__main__.py" if (ROOT / path).is_dir() else f"{path}.py")
    assert [name for name in files if not (ROOT / name).exists()] == []


def test_the_readme_lists_every_page():
    readme = prose(ROOT / "README.md")
    assert [p.name for p in ROOT.glob("docs/*.md") if f"(docs/{p.name})" not in readme] == []


def test_the_api_page_names_every_route_and_no_other(server):
    def shape(method, path):
        return method.upper(), re.sub(r"{[^}]*}", "{}", path)

    paths = ok(server.get("/openapi.json"))["paths"]
    served = {shape(method, path) for path in paths for method in paths[path]}
    rows = re.findall(r"^\| `([A-Z]+) (/[^`?]*)", prose(ROOT / "docs/api.md"), re.MULTILINE)
    assert {shape(*row) for row in rows} == served
