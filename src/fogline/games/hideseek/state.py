"""A match's state: plain data. The railway is derived from the map and a round's conditions."""

from collections.abc import Hashable
from functools import cached_property
from typing import Literal

from msgspec import Struct

from fogline.core import Seat
from fogline.games.hideseek.disruptions import Conditions
from fogline.games.hideseek.rulesets import RULESETS, Ruleset
from fogline.games.hideseek.terms import (
    CHASE,
    ActionType,
    CardId,
    CardKind,
    Category,
    Coins,
    CurseKind,
    Ending,
    Footstep,
    Phase,
    QuestionId,
    QuestionStatus,
    RequestKind,
    RulesetName,
    SpotId,
    Waypoint,
)
from fogline.rail import Km, LatLon, Leg, LineId, Minute, StationId, TrainId


class Rules(Struct, frozen=True):
    """The match's settings, with every default resolved."""

    ruleset: RulesetName
    map: str
    map_digest: str
    """The digest of the exact map that is played on, after the play area was cut out."""
    play_area: tuple[LatLon, ...]
    lines_are_off: bool
    rounds: int
    economy: Literal["cards", "budget"]
    disruptions: bool
    accidents: Literal["fatal", "harmless", "off"]
    hider_hears_seekers: bool
    show_candidates: bool
    show_splits: bool
    start_station: StationId
    starts_at: Minute
    hiding_minutes: Minute
    seeking_minutes: Minute
    question_gap: Minute
    par: Minute
    zone_km: Km
    time_scale: float

    @property
    def table(self) -> Ruleset:
        return RULESETS[self.ruleset]

    @property
    def hiding_ends(self) -> Minute:
        return self.starts_at + self.hiding_minutes

    def scaled(self, minutes: Minute) -> Minute:
        return scaled(minutes, self.time_scale)


def scaled(minutes: Minute, time_scale: float) -> Minute:
    """Scale a duration that was chosen for a continent to this map. It is rounded to quarter
    minutes, which add up exactly as floats."""
    return max(0.25, round(minutes * time_scale * 4) / 4)


class Trip(Struct):
    destination_id: StationId
    legs: list[Leg]
    """The unfinished legs, with the times expected now. It is never empty."""
    under_way: bool = False
    """Whether the first leg has begun."""
    stop: int = -1
    """On a ride, the index of the last stop that the train has reached."""
    moving: bool = False
    pinned: bool = False
    """Whether the first train was chosen by name. If so, a quicker route does not replace it."""
    trouble: Literal["delay", "accident"] | None = None
    notice: str | None = None


class Party(Struct):
    """The hider, or the seekers."""

    station_id: StationId
    """The last station reached at which one can get off."""
    track: list[Waypoint]
    stations: list[StationId]
    """Where they have stood, in order."""
    path: list[Waypoint] = []
    trip: Trip | None = None
    got_off_at: Minute | None = None
    """When they left a train here; None if they came on foot."""
    left_from: StationId | None = None
    """Where they last boarded."""
    fares: Coins = 0.0
    """The total fare of the finished rides."""
    heard_until: Minute = 0.0
    """The time up to which they have been told of delays to their trains."""
    due: Minute | None = None
    came_by: tuple[int, int, Minute] | None = None
    """The run, stop and time at which their last ride ended, if a transfer rule applies to that
    arrival."""


class Action(Struct, frozen=True, omit_defaults=True):
    """A seekers' action with its names resolved to ids, so that two proposals of the same thing are
    equal."""

    type: ActionType
    destination_id: StationId | None = None
    train_id: TrainId | None = None
    question_id: QuestionId | None = None
    distance_km: Km | None = None
    city: str | None = None
    minutes: Minute | None = None
    spot_id: SpotId | None = None


class Proposal(Struct):
    id: int
    seat: Seat
    """Who made it."""
    action: Action
    text: str
    first_train: TrainId | None
    backers: list[Seat] = []
    argument: str | None = None
    """What its author last said while it was open."""


class Discussion(Struct):
    proposals: list[Proposal]
    awaiting: list[Seat]
    """The seats that have yet to answer. The one that has been silent longest comes first."""
    lapses_at: Minute
    """The time at which silence counts as agreement."""
    round: int = 0
    disputed: bool = False

    def backed_by(self, seat: Seat) -> Proposal | None:
        return next((each for each in self.proposals if seat in each.backers), None)


class Standpoint(Struct, frozen=True):
    """Where the seekers are, as far as questions care."""

    point: LatLon
    station_id: StationId
    """The seekers' station. On a moving train, it is the nearer of the last stop and the next."""
    line_id: LineId | None = None
    in_town: tuple[int, int] | None = None
    """In the end game: metres east and north of the station."""


class Ask(Struct, frozen=True):
    """All that an answer depends on, apart from the hider's station or spot."""

    question_id: QuestionId
    standpoint: Standpoint
    distance_km: Km | None = None
    city: str | None = None
    moved_to: LatLon | None = None


class Asked(Struct):
    ask: Ask
    category: Category
    text: str
    asked_at: Minute
    status: QuestionStatus
    due: Minute | None
    """When an open question is answered, or a running thermometer is next checked."""
    randomized: bool = False
    answered_at: Minute | None = None
    answer: str | None = None
    counts: bool = True
    """False once a Move has made the answer obsolete."""
    ruled_out: list[StationId | SpotId] = []
    candidates_left: int | None = None
    surcharge: int = 0

    @property
    def in_town(self) -> bool:
        return self.ask.standpoint.in_town is not None


class Card(Struct, frozen=True):
    id: CardId
    kind: CardKind


class Cards(Struct):
    deck: list[Card]
    hand_limit: int
    hand: list[Card] = []
    discards: list[Card] = []
    drawn: list[Card] = []
    keep: int = 0


class Curse(Struct, frozen=True):
    kind: CurseKind
    until: Minute
    target: str | None = None


class Getaway(Struct, frozen=True):
    """A time in which the hider travels and the seekers stand still: the head start, or a Move."""

    from_station: StationId
    started: Minute
    until: Minute


class Request(Struct, frozen=True):
    kind: RequestKind
    until: Minute
    place: StationId | SpotId | None


class Message(Struct, frozen=True):
    at: Minute
    seat: Seat
    said: str
    request: Request | None = None
    name: str | None = None
    """The name of whoever wrote it, if somebody else has the seat now."""


class HidingSpot(Struct):
    spot_id: SpotId
    """Where the hider is, or will be at the end of the walk."""
    walk: list[Footstep]
    chosen: bool = False


class EndGame(Struct):
    began: Minute
    walk: list[Footstep]
    """The seekers' walk, both past and planned."""
    spots: list[SpotId]
    """Where the hider could still be."""
    searched: list[SpotId] = []
    goal: SpotId | None = None
    searching: bool = False
    """Whether they will search the goal, or only walk there."""
    due: Minute | None = None


class Round(Struct):
    number: int
    """Counted from 1."""
    hider_seat: Seat
    seeker_seats: list[Seat]
    conditions: Conditions
    as_of: Minute
    """The time that views are built for. While the seekers act, only public steps advance it."""
    railway_due: Minute | None
    """When the weather and the delays next need updating."""
    news_until: Minute
    hider: Party
    seekers: Party
    cards: Cards
    getaway: Getaway
    """The current or most recent getaway."""
    score_runs_from: Minute
    tokens: int
    getting_away: bool = True
    settled: bool = False
    time_speed: int = 1
    first_station: StationId | None = None
    candidates: list[StationId] = []
    candidate_counts: list[tuple[Minute, int]] = []
    visited: list[StationId] = []
    asked: list[Asked] = []
    gap_ends: Minute | None = None
    cooldowns: dict[Category, Minute] = {}
    curse: Curse | None = None
    trap: StationId | None = None
    sprung_traps: list[StationId] = []
    discussion: Discussion | None = None
    moves: int = 0
    """Counts the moves of all discussions, so that each gets a time limit of its own."""
    proposals_made: int = 0
    declined: Action | None = None
    """The proposal that was last dropped. If it is proposed again, declining it starts a
    discussion."""
    disputes: int = 0
    waiting_until: Minute | None = None
    stalled_until: Minute | None = None
    messages: list[Message] = []
    taunts: list[Message] = []
    """A copy of the hider's messages, so that seekers' messages that the hider can't see never push
    them out of the hider's list."""
    held_back: list[str] = []
    """The hider's messages during this getaway, which are delivered when it ends."""
    held_back_names: list[str] = []
    """The authors of the first messages in `held_back`, if the seat has changed player since."""
    spot: HidingSpot | None = None
    """Set once the hider has settled, if the rules have an end game."""
    endgame: EndGame | None = None
    solved_minutes: Minute | None = None
    """The minutes of seeking until only one candidate was left for the first time."""
    ended_at: Minute | None = None

    def partners(self, seeker: Seat) -> list[Seat]:
        return [seat for seat in self.seeker_seats if seat != seeker]

    def drop_open_questions(self) -> None:
        for asked in self.asked:
            if asked.status in ("open", "running"):
                asked.status, asked.due = "dropped", None

    def cursed(self, kind: CurseKind) -> Curse | None:
        return self.curse if self.curse and self.curse.kind == kind else None

    def question(self, status: Literal["open", "running"]) -> Asked | None:
        for asked in reversed(self.asked):
            if asked.status == status:
                return asked
        return None


class Result(Struct, frozen=True):
    hider: Seat
    outcome: Ending
    station_id: StationId
    hidden_minutes: Minute
    bonus_minutes: Minute
    direct_minutes: Minute | None
    candidates_at_start: int
    endgame_minutes: Minute = 0
    # These three are None for a round that ended before Fogline recorded them.
    solved_minutes: Minute | None = None
    disputes: int | None = None
    questions: list[QuestionId] | None = None

    @property
    def score(self) -> float:
        return round(self.hidden_minutes + self.bonus_minutes, 2)


class Contestant(Struct):
    name: str
    kind: str
    dominance: int
    releases_at_once: bool
    fast_forward: bool = False
    keeps_fast_forward: bool = False
    ready: bool = False
    disputes: int = 0
    disputes_won: int = 0


class CachedViews(Struct):
    """The storage of `views.cache`. It is not saved, and clearing it changes nothing."""

    fingerprint: object = None
    parts: dict[Hashable, object] = {}


class HideSeek(Struct, dict=True):
    rules: Rules
    players: list[Contestant]
    round: Round
    phase: Phase = "hiding"
    results: list[Result] = []

    @cached_property
    def cached_views(self) -> CachedViews:
        return CachedViews()

    @property
    def seats(self) -> range:
        return range(len(self.players))

    @property
    def round_is_over(self) -> bool:
        return self.round.ended_at is not None

    @property
    def seekers_act(self) -> bool:
        return self.phase in CHASE and not self.round.getting_away

    @property
    def listeners(self) -> list[Seat] | None:
        """The seats that are sent the seekers' proposals and chat. None means everybody."""
        return None if self.rules.hider_hears_seekers else self.round.seeker_seats
