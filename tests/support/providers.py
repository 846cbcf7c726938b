"""A local mock of every model provider, and scripted models for it to serve."""

import itertools
import json
import re
import threading
from collections import defaultdict
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.support.request_checks import Rejected
from tests.support.wire_formats import ENDPOINTS, Anthropic, format_at
from tests.support.wire_formats.neutral import Answer, call_id

SERVER_KEY = "sk-server-0123456789abcdef"
HOST_KEY = "sk-host-fedcba9876543210"
HANG = "hang"


@dataclass
class Say:
    """A reply. Each call is (tool, arguments)."""

    calls: list = field(default_factory=list)
    text: str = ""
    reasoning: str = ""
    tokens: int = 20
    """The reply's length, including reasoning. It is cut off if the request's cap is lower."""
    finish: str | None = None
    """Set to end it early for another reason than the cap."""


@dataclass
class Raw:
    """A literal HTTP response. A string body is sent as HTML."""

    status: int
    body: object


@dataclass
class RateLimit:
    retry_after: int


def calling(tool, /, **arguments):
    return Say([(tool, arguments)])


def view_in(prompt):
    """The seat's view as the prompt has it by now."""
    view = {}
    for _, text in prompt.turns:
        for shown in re.findall(r"^(?:Your view|Changed in your view):\n(.*)", text, re.M):
            view |= json.loads(shown)
    return view


def in_order(*replies, then):
    """A model that gives these replies first."""
    left = list(replies)
    return lambda prompt: left.pop(0) if left else then(prompt)


def idle(prompt):
    return calling("wait")


def vault_player(prompt):
    if "ready" in prompt.tools:
        told = re.search(r"The password is (\w+)", prompt.system)
        return calling("ready", password=told[1] if told else "a guess")
    view = view_in(prompt)
    guess = {"seat": int(view["seat"] == 0), "number": view["bells"] % 5 + 1}
    return Say([("guess", guess), ("wait", {})], "I try each number in turn.")


class MockProvider:
    """`models` maps a name to a function from a `Prompt` to its reply: a `Say`, an HTTP status,
    a `RateLimit`, a `Raw` response or `HANG`."""

    def __init__(self):
        self.models = {}
        self.prompts = defaultdict(list)
        self.keys = defaultdict(set)
        self.rejected = []
        self._ids = itertools.count()
        self._closing = threading.Event()
        mock_provider = self

        class Handler(BaseHTTPRequestHandler):
            protocol_version = "HTTP/1.1"
            disable_nagle_algorithm = True

            def do_POST(self):
                body = json.loads(self.rfile.read(int(self.headers["content-length"])))
                headers = {}
                status, answer = mock_provider._answer(self.path, self.headers, body, headers)
                is_text = isinstance(answer, str)
                data = (answer if is_text else json.dumps(answer)).encode()
                self.send_response(status)
                kind = "text/html" if is_text else "application/json"
                if is_text and answer.startswith("event:"):
                    kind = "text/event-stream"
                self.send_header("Content-Type", kind)
                self.send_header("Content-Length", str(len(data)))
                for header in headers.items():
                    self.send_header(*header)
                self.end_headers()
                self.wfile.write(data)

            def log_message(self, *arguments):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self._server.handle_error = lambda *request: None  # Clients that hang up are expected.
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self._closing.set()
        self._server.shutdown()
        self._server.server_close()

    def environment(self, server_key=SERVER_KEY):
        """Points every provider here."""
        keys = ["ANTHROPIC_API_KEY", "OPENAI_API_KEY", "GEMINI_API_KEY"] if server_key else []
        return dict.fromkeys(keys, server_key) | {
            "ANTHROPIC_BASE_URL": self.url,
            "OPENAI_BASE_URL": f"{self.url}/v1",
            "GOOGLE_GEMINI_BASE_URL": self.url,
            "FOGLINE_ENDPOINT": f"local={self.url}/local/v1",
            "FOGLINE_MODEL_BACKOFF": "0.01",
            "NO_PROXY": "127.0.0.1",
        }

    def endpoints(self):
        """An `--endpoint` for each compatible server that is imitated here."""
        return [f"{name}={self.url}/{name}/v1" for name in ENDPOINTS]

    def add(self, script, name=None):
        """Register a scripted model, and return its name."""
        name = name or f"model-{next(self._ids)}"
        self.models[name] = script
        self.prompts[name], self.keys[name] = [], set()
        return name

    def _answer(self, path, headers, body, reply_headers):
        wire = format_at(path)
        if wire is None:
            return 404, "404 page not found"
        key = wire.key(headers)
        try:
            prompt = wire.read(path, body)
            if wire is Anthropic:
                Anthropic.check_version(headers, body)
            prompt.path = path
            self.keys[prompt.model].add(key)
            if key not in (SERVER_KEY, HOST_KEY) and not path.startswith(("/local", "/ollama")):
                return wire.error(401, f"Incorrect API key provided: {key}")
            if prompt.model not in self.models:
                return wire.error(404, f"The model {prompt.model} is not found.")
            self.prompts[prompt.model].append(prompt)
            reply = self.models[prompt.model](prompt)
        except Exception as fault:
            self.rejected.append(str(fault) if isinstance(fault, Rejected) else repr(fault))
            return wire.error(400, str(fault))
        if reply == HANG:
            self._closing.wait(120)
            reply = 500
        if isinstance(reply, RateLimit):
            reply_headers["Retry-After"], reply = str(reply.retry_after), 429
        if isinstance(reply, int):
            return wire.error(reply, f"A planted error, for the key {key}.")
        if isinstance(reply, Raw):
            return reply.status, reply.body
        return 200, wire.write(prompt, self._written(reply, prompt))

    def _written(self, say, prompt):
        read = len(json.dumps(prompt.body)) // 4
        if prompt.cap is not None and say.tokens > prompt.cap:
            return Answer("", [], say.reasoning, read, prompt.cap, "length")
        reasoned = bool(say.reasoning)
        calls = [(call_id(next(self._ids), reasoned=reasoned), *call) for call in say.calls]
        return Answer(say.text, calls, say.reasoning, read, say.tokens, say.finish)
