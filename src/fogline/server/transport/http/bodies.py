"""The schemas of request bodies."""

from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints

from fogline.agents.models.options import Effort
from fogline.agents.models.usage import Budget
from fogline.core import Json
from fogline.core.arguments.text import readable, readable_name
from fogline.server.models.api_keys import Credentials
from fogline.server.models.choices import MAX_PERSONA_LENGTH
from fogline.server.protocol import ClockKind
from fogline.server.rooms.seating import MAX_NAME_LENGTH


def _like_a_key(key: str) -> str:
    if not all("!" <= char <= "~" for char in key):
        raise ValueError("a key has no spaces, and only plain letters, digits and signs")
    return key


Key = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=1000),
    AfterValidator(_like_a_key),
]
Name = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_NAME_LENGTH),
    AfterValidator(readable_name),
]
Persona = Annotated[
    str,
    StringConstraints(strip_whitespace=True, max_length=MAX_PERSONA_LENGTH),
    AfterValidator(lambda text: text and readable(text)),
]
PlayerName = Annotated[str, Field(max_length=200, examples=["open", "bot", "bot:random"])]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class Paying(Body):
    """A request that may seat a model."""

    keys: dict[str, Key] | None = Field(
        None, exclude=True, repr=False, description="The host's own key for each provider."
    )

    def credentials(self, operator: bool) -> Credentials:
        return Credentials(keys=self.keys or {}, operator=operator)


class ModelChoices(Body):
    reasoning_effort: Effort | None = Field(None, description="By default the provider's own.")
    persona: Persona = Field("", description="Added to the model's system prompt.")


class ModelTest(Paying):
    player: PlayerName
    model: ModelChoices | None = None
    room: str | None = Field(
        None, max_length=200, description="With its host's token: the key it holds may be tried."
    )


class SeatBudget(Body):
    tokens: int | None = Field(None, ge=1, le=10**12)
    dollars: float | None = Field(None, gt=0, le=10**6)

    def over(self, usual: Budget) -> Budget:
        return Budget(self.tokens or usual.tokens, self.dollars or usual.dollars)


class NewRoom(Paying):
    game: str
    settings: dict[str, Json] | None = None
    seats: list[PlayerName] | None = None
    models: list[ModelChoices | None] | None = Field(None, description="One for each seat.")
    clock: ClockKind = "realtime"
    seed: int | None = None
    budget: SeatBudget | None = None


class SeatQuery(Body):
    settings: dict[str, Json] = {}


class Join(Body):
    name: Name
    seat: int | None = None
    invite: str | None = Field(None, max_length=200, description="For a reserved seat.")


class Ready(Body):
    ready: bool = True


class Options(Body):
    options: dict[str, Json]


class Configure(Paying):
    settings: dict[str, Json] = {}
    seats: list[PlayerName] | None = None
    models: list[ModelChoices | None] | None = Field(None, description="One for each seat.")
    clock: ClockKind | None = None


class Reseat(Paying):
    seat: int
    player: PlayerName
    model: ModelChoices | None = None
    invite: bool = Field(False, description="Reserve the open seat, and reply with its `invite`.")


class Start(Paying):
    fill: bool = False


class Pause(Body):
    paused: bool = True


class Speed(Body):
    speed: float


class Again(Paying):
    lobby: bool = False
