import doctest
from pathlib import Path


def test_the_example_in_the_docs_runs():
    page = Path(__file__).parents[2] / "docs" / "railway.md"
    failed, attempted = doctest.testfile(str(page), module_relative=False)
    assert (failed, attempted > 0) == (0, True)
