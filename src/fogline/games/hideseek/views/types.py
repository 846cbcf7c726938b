"""What a view holds. Times are minutes after midnight; keys that end in `scene` are for drawing."""

from typing import Literal, NotRequired, TypedDict

from fogline.core import Seat
from fogline.games.hideseek.disruptions import DisruptionsView
from fogline.games.hideseek.endgame.town import TownScene
from fogline.games.hideseek.terms import (
    ActionType,
    CardId,
    CardKind,
    Category,
    CurseKind,
    Ending,
    Footstep,
    QuestionId,
    RequestKind,
    Role,
    RulesetName,
    SpotId,
)
from fogline.games.hideseek.views.scene_types import (
    MotionScene,
    PriceScene,
    PurseScene,
    QuestionsScene,
    RevealScene,
    RulesScene,
)
from fogline.rail import Km, LatLon, Minute, StationId, TrainClass, TrainId


class SeatSummary(TypedDict):
    name: str
    kind: str
    role: Role
    score: float
    """The seat's best score as the hider, in the rounds that have ended."""
    ready: NotRequired[bool]
    """Only in `round_end`."""
    dominance: NotRequired[int]
    """Only once the match is finished."""


class LegView(TypedDict):
    """A ride, or with no `train_id` a walk. Its times are those expected now."""

    from_station: StationId
    to_station: StationId
    depart: Minute
    arrive: Minute
    train_id: NotRequired[TrainId]
    train_class: NotRequired[TrainClass]
    platform: NotRequired[str]
    delay: NotRequired[Minute]
    fare: NotRequired[int]
    stay_aboard: NotRequired[bool]
    """Whether the previous train continues as this one, so that no change is needed."""


class TripView(TypedDict):
    destination_id: StationId
    arrive: Minute
    legs: list[LegView]
    """The legs that are not finished yet."""
    trouble: NotRequired[Literal["delay", "accident"]]
    """What has happened to the first leg's train."""
    notice: NotRequired[str]
    """Text for a banner: the delay or accident, or why the route changed."""


class Whereabouts(TypedDict):
    station_id: StationId | None
    """Null between stations. It is also set while their train stands at a station."""
    place: str
    aboard: TrainId | None
    trip: TripView | None
    can_board_from: NotRequired[Minute]
    """The end of the time that a change of trains takes."""
    waiting_until: NotRequired[Minute]
    """The end of an agreed wait."""
    stalled_until: NotRequired[Minute]
    """The end of the time that a Skip Turn cost."""


class ActionView(TypedDict):
    """An action as `propose_action` takes it."""

    type: ActionType
    destination_id: NotRequired[StationId]
    train_id: NotRequired[TrainId]
    question_id: NotRequired[QuestionId]
    distance_km: NotRequired[Km]
    city: NotRequired[str]
    minutes: NotRequired[Minute]
    spot_id: NotRequired[SpotId]


class ProposalView(TypedDict):
    id: int
    """What `agree` and `decline` take as `proposal_id`."""
    seat: Seat
    action: ActionView
    text: str
    backers: list[Seat]
    argument: NotRequired[str]
    """What its author last said while it was open."""


class DiscussionView(TypedDict):
    proposals: list[ProposalView]
    round: int
    """0 until all have answered the first proposal, then 1 to 3."""
    awaiting: list[Seat]
    """Who has yet to agree, decline, insist or counter."""


class RequestView(TypedDict):
    kind: RequestKind
    until: Minute
    place: StationId | SpotId | None


class MessageView(TypedDict):
    at: Minute
    seat: Seat
    said: str
    request: NotRequired[RequestView]
    name: NotRequired[str]


class OpenQuestion(TypedDict):
    question_id: QuestionId
    category: Category
    text: str
    answer_at: Minute | None
    """Null for a thermometer that is still running."""
    price: PriceScene


class AnswerView(TypedDict):
    question: str
    near: str
    """Where the seekers were."""
    answer: str


class CurseView(TypedDict):
    kind: CurseKind
    name: str
    effect: str
    until: Minute
    target: str | None


class MoveView(TypedDict):
    from_station: StationId
    started: Minute
    until: Minute


class CandidatesView(TypedDict):
    count: int
    station_ids: NotRequired[list[StationId]]
    """Given only if there are few. Otherwise `get_candidates` lists them."""


class RoundResult(TypedDict):
    hider: Seat
    outcome: Ending
    station_id: StationId
    hidden_minutes: Minute
    bonus_minutes: Minute
    score: float
    direct_minutes: Minute | None
    candidates_at_start: int
    endgame_minutes: Minute
    """The part of `hidden_minutes` that was spent in the end game."""


class EndGameView(TypedDict):
    station_id: StationId
    began: Minute
    goal: SpotId | None
    """Where the seekers are walking to, or searching."""
    searching: bool
    done_at: Minute | None
    searched: list[SpotId]
    spots_left: list[SpotId] | None
    """Null while candidates are not shown."""


class SpotView(TypedDict):
    spot_id: SpotId
    name: str
    busy: bool
    chosen: bool
    """False while the hider is still at the randomly assigned spot."""
    arrive: Minute
    """Before this the hider is still walking there."""


class CardView(TypedDict):
    card_id: CardId
    kind: CardKind
    name: str
    effect: str
    target: NotRequired[Literal["card", "one_card", "two_cards", "category", "station"]]
    """What `play_card` needs: a card to copy, cards to discard, a category or a station."""
    cost: NotRequired[int]
    """How many other cards must be given as `discard_ids`."""
    no_use: NotRequired[bool]
    """True in the end game for a card that works only on the railway."""
    options: NotRequired[list[str]]
    """The targets to choose from, where they are not any card or any station."""
    playable: NotRequired[bool]
    """In the hand: whether it can be played now."""
    why_not: NotRequired[str]


class DrawView(TypedDict):
    cards: list[CardView]
    keep: int


class HidingView(Whereabouts):
    """What only the hider sees."""

    settled: bool
    settle_by: Minute | None
    """Set while the hider may travel: in the head start and in a Move."""
    time_speed: int
    hand: list[CardView]
    hand_limit: int
    draw: DrawView | None
    bonus_minutes: Minute
    trap: StationId | None
    releases_at_once: bool
    spot: SpotView | None
    """Set once the hider has settled, if the rules have an end game."""


class DominanceView(TypedDict):
    hint: str
    score: int | None
    """Null until round 1 has ended."""


class Talk(TypedDict, total=False):
    """The discussion and the chat. They are in the shared view if the hider hears the seekers, and
    otherwise in each seat's."""

    discussion: DiscussionView | None
    declined: ActionView | None
    """The proposal that was last dropped, until something else is carried out."""
    messages: list[MessageView]
    """The latest few messages."""
    messages_scene: list[MessageView]
    """A longer history of messages."""


class SharedView(Talk):
    round: int
    """Counted from 1."""
    rounds: int
    ruleset: RulesetName
    map: str
    map_digest: str
    part_of_map: bool
    """Whether the host chose a play area, or switched lines off."""
    players: list[SeatSummary]
    hider: Seat
    start_station: StationId
    hiding_ends: Minute
    seeking_ends: Minute
    score_runs_from: Minute
    """The hider has been hidden for `now` minus this. A Move adds its duration when it ends."""
    par: Minute | None
    """The score that a hider needs in order to win a match in which not everybody hides."""
    move: MoveView | None
    seekers: Whereabouts
    endgame: EndGameView | None
    coins: int
    tokens: int | None
    hider_cards: int
    curse: CurseView | None
    open_question: OpenQuestion | None
    thermometer: OpenQuestion | None
    next_question_at: Minute | None
    """When the gap between questions ends; null once it has."""
    cooldowns: dict[Category, Minute]
    """When each category that is cooling down opens again."""
    answers: list[AnswerView]
    """The latest answers that no Move has made obsolete."""
    candidates: CandidatesView | None
    """Null in the head start, in a Fog of War, and with `show_candidates` off."""
    alerts: list[str]
    """Weather at the seekers, and strikes."""
    results: list[RoundResult]
    winners: list[Seat] | None
    rules_scene: RulesScene
    play_area_scene: list[LatLon] | None
    seekers_scene: MotionScene
    town_scene: TownScene | None
    """The town's drawing, once the end game has begun."""
    seekers_walk_scene: list[Footstep] | None
    purse_scene: PurseScene
    questions_scene: QuestionsScene
    candidates_scene: list[StationId] | None
    railway_scene: DisruptionsView
    """Weather and disruptions as the seekers know them."""
    reveal_scene: RevealScene | None
    """The hider's secrets, once the round is over."""
    fast_forward_scene: list[Seat]
    """The seats that have fast-forward on, while the seekers are seeking."""


class SeatView(Talk):
    station_id: StationId | None
    todo: str
    """For programs: what this seat is to decide now; empty if nothing."""
    dominance: DominanceView
    fast_forward: bool
    keeps_fast_forward: NotRequired[bool]
    hiding: HidingView | None
    """Null for a seeker."""
    hider_scene: MotionScene | None
    hider_town_scene: TownScene | None
    """From when the hider settles until `town_scene` shows the town to all."""
    hider_walk_scene: list[Footstep] | None
    hider_railway_scene: DisruptionsView | None
    """Replaces `railway_scene` while the seekers' clock is frozen, and is otherwise null."""
    reachable_scene: list[StationId] | None
    """While the hider may travel: the stations that are still in reach."""


class SecretView(Talk):
    hiding: HidingView
    hider_scene: MotionScene
    hider_town_scene: TownScene | None
    hider_walk_scene: list[Footstep] | None
    hider_railway_scene: DisruptionsView | None
    dominances: list[int]
    candidates_scene: list[StationId] | None
    questions_scene: QuestionsScene
    candidate_counts_scene: list[tuple[Minute, int]]
    """This round's candidates after each change."""
