"""A few steps of TRL's `GRPOTrainer` on our OpenEnv server.

The model is tiny and untrained. So that it makes real calls, each whole call is one of its tokens.
This shows that rollouts, rewards and gradients flow, and not that a language model learns a game.
"""

import json
import tempfile
from functools import partial
from importlib.metadata import version
from typing import Any

from datasets import Dataset
from tokenizers import Tokenizer, decoders, models, pre_tokenizers
from transformers import PreTrainedTokenizerFast, Qwen3Config, Qwen3ForCausalLM, set_seed
from trl import GRPOConfig, GRPOTrainer
from trl.chat_template_utils import qwen3_instruct_2507_chat_template

from fogline.env.adapters.trl import RemoteMatch
from scripts.adapters.serving import openenv_server

MOVES = [("challenge", {}), *(("bid", {"count": 1, "face": face}) for face in (2, 4, 6))]
STEPS = 3


def make_tokenizer() -> tuple[Any, list[int]]:
    """Return a byte-level tokenizer, and the token ids of the moves."""
    alphabet = sorted(pre_tokenizers.ByteLevel.alphabet())
    bytewise = Tokenizer(models.BPE({letter: id for id, letter in enumerate(alphabet)}, []))
    bytewise.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    bytewise.decoder = decoders.ByteLevel()
    tokenizer = PreTrainedTokenizerFast(
        tokenizer_object=bytewise, eos_token="<|im_end|>", pad_token="<|endoftext|>"
    )
    tokenizer.chat_template = qwen3_instruct_2507_chat_template
    calls = ({"name": "call_tool", "arguments": {"tool": t, "arguments": a}} for t, a in MOVES)
    moves = [f"<tool_call>\n{json.dumps(call)}\n</tool_call>" for call in calls]
    tokenizer.add_tokens(moves)
    return tokenizer, tokenizer.convert_tokens_to_ids(moves)


def train(url: str, folder: str) -> list[dict[str, float]]:
    set_seed(1)
    tokenizer, moves = make_tokenizer()
    size = {"hidden_size": 16, "intermediate_size": 32, "head_dim": 8, "num_hidden_layers": 1}
    heads = {"num_attention_heads": 1, "num_key_value_heads": 1}
    model = Qwen3ForCausalLM(Qwen3Config(vocab_size=len(tokenizer), **size, **heads))
    one_move_a_reply = [[[move], 50.0] for move in moves]
    one_move_a_reply += [[[move, tokenizer.eos_token_id], 100.0] for move in moves]
    rows = [{"prompt": [{"role": "user", "content": ""}], "seed": seed} for seed in range(STEPS)]
    config = GRPOConfig(
        folder,
        max_steps=STEPS,
        num_generations=8,
        per_device_train_batch_size=8,
        max_completion_length=4000,
        max_tool_calling_iterations=5,
        generation_kwargs={"sequence_bias": one_move_a_reply},
        use_cpu=True,
        bf16=False,
        logging_steps=1,
        save_strategy="no",
        report_to="none",
        disable_tqdm=True,
    )
    trainer = GRPOTrainer(
        model,
        args=config,
        train_dataset=Dataset.from_list(rows),
        processing_class=tokenizer,
        environment_factory=partial(RemoteMatch, url),
    )
    trainer.train()
    return [entry for entry in trainer.state.log_history if "reward" in entry]


if __name__ == "__main__":
    with openenv_server("liars_dice", {"dice": 1}) as url, tempfile.TemporaryDirectory() as folder:
        steps = train(url, folder)
    assert len(steps) == STEPS
    assert all(step["tools/call_frequency"] > 1 for step in steps)
    assert all(step["tools/failure_frequency"] == 0 for step in steps)
    assert any(step["reward_std"] > 0 and step["grad_norm"] > 0 for step in steps)
    print(f"trl {version('trl')} trained, with mean rewards {[step['reward'] for step in steps]}.")
