"""How one server is set up. Each field is an option of `fogline serve`."""

from dataclasses import dataclass, field
from pathlib import Path

from fogline.agents.models.providers import Providers, read_providers
from fogline.agents.models.retries import RetryPolicy
from fogline.agents.models.usage import Budget


@dataclass(frozen=True, kw_only=True)
class Config:
    data: Path
    host: str = "127.0.0.1"
    port: int = 8420
    public_url: str | None = None
    database: str | None = None
    redis: str | None = None
    keep_days: float | None = None
    trusted_proxies: str = "127.0.0.1,::1"
    operator_key: str | None = None
    calls_per_second: float = 20
    rooms_per_minute: float = 60
    wrong_codes_per_minute: float = 30
    max_matches: int = 1000
    matches_per_address: int = 250
    sockets_per_address: int = 1200
    unattended_cpu: float = 0.5
    bot_seconds: float = 10
    quiet_seconds: float = 90
    silent_seconds: float = 300
    idle_seconds: float = 300
    providers: Providers = field(default_factory=lambda: read_providers({}))
    budget: Budget = field(default_factory=Budget)
    retry_policy: RetryPolicy = field(default_factory=RetryPolicy)
