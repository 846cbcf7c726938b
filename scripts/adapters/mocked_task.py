"""Our Inspect task with Inspect's mock model, whose replies are read from a file."""

import json
from pathlib import Path
from typing import Any

from inspect_ai import Task, task, task_with
from inspect_ai.model import ChatMessageAssistant, ModelOutput, ModelUsage, get_model
from inspect_ai.tool import ToolCall

from fogline.env.adapters.inspect_ai import match


@task
def mocked(game: str, settings: dict[str, Any], seed: int, replies: str) -> Task:
    outputs = []
    for number, calls in enumerate(json.loads(Path(replies).read_text("utf-8"))):
        made = [ToolCall(f"{number}-{index}", *call) for index, call in enumerate(calls)]
        output = ModelOutput.from_message(ChatMessageAssistant(content="", tool_calls=made or None))
        # Without a usage the mock model would download a tokenizer to count with.
        output.usage = ModelUsage(input_tokens=1, output_tokens=1, total_tokens=2)
        outputs.append(output)
    model = get_model("mockllm/model", custom_outputs=outputs)
    return task_with(match(game, settings=settings, matches=1, seed=seed), model=model)
