"""The example and the figures of docs/providers.md."""

import re

from fogline.agents.models.client.settings import OUTPUT_CAPS
from fogline.agents.models.providers import find_model, read_providers
from tests.support.server import ROOT

PAGE = (ROOT / "docs/providers.md").read_text("utf-8")


def test_the_endpoints_example_makes_the_player_that_the_page_names():
    providers = read_providers({}, [re.search(r"run\.py --endpoint (\S+)", PAGE)[1]])
    model = find_model(providers, re.search(r"That makes `(.*)` a player", PAGE)[1])
    assert (model.provider.base_url, model.name) == ("http://localhost:11434/v1", "qwen3:8b")


def test_the_page_names_every_cap():
    assert [cap for cap in OUTPUT_CAPS if f"{cap:,}" not in PAGE] == []
