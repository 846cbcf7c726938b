"""Hide & Seek: one player hides on a rail network, and seekers who must agree give chase."""

from fogline.core import Clock, Game, Seating
from fogline.games.hideseek.bots import BOTS
from fogline.games.hideseek.briefing import BRIEFING
from fogline.games.hideseek.disguise import disguise
from fogline.games.hideseek.flow import pace, rounds, scoring, timers
from fogline.games.hideseek.maps.assets import asset
from fogline.games.hideseek.maps.loading import MAPS
from fogline.games.hideseek.maps.preview import preview
from fogline.games.hideseek.migrations import MIGRATIONS
from fogline.games.hideseek.review import Review
from fogline.games.hideseek.review.suites import SCORECARD, SUITES
from fogline.games.hideseek.rulesets import RULESETS, SIMPLE
from fogline.games.hideseek.settings import HideSeekSettings, PlayerOptions
from fogline.games.hideseek.state import HideSeek
from fogline.games.hideseek.tools.registry import TOOLS
from fogline.games.hideseek.travel.railway import frozen_at
from fogline.games.hideseek.views.private import seat_view, secret_view
from fogline.games.hideseek.views.public import role, shared_view

GAME: Game[HideSeek, HideSeekSettings] = Game(
    id="hideseek",
    title="Hide & Seek",
    summary="One hides on the railway. The others seek, and must agree on every step.",
    briefing=BRIEFING,
    settings=HideSeekSettings,
    options=PlayerOptions,
    seating=Seating(
        *SIMPLE.seats,
        default=lambda settings: ["open", "bot", "bot"],
        limits=lambda settings: RULESETS[settings.ruleset].seats,
    ),
    state=HideSeek,
    version=3,
    migrations=MIGRATIONS,
    prepare=MAPS.choose,
    resources=MAPS,
    setup=rounds.setup,
    tools=TOOLS,
    phase=lambda state: state.phase,
    role=role,
    outcome=scoring.outcome,
    rename=rounds.rename,
    clock=Clock(
        unit="minute",
        speed=pace.speed,
        limits=pace.limits,
        on_limit=pace.on_limit,
        can_act=pace.can_act,
        frozen_at=frozen_at,
        bot_pause_s=1.0,
    ),
    next_due=timers.next_due,
    advance=timers.advance,
    shared_view=shared_view,
    seat_view=seat_view,
    secret_view=secret_view,
    assets=asset,
    preview=preview,
    bots=BOTS,
    scorecard=SCORECARD,
    suites=SUITES,
    analyst=Review,
    disguise=disguise,
    quick_settings=(
        {"map": "classic", "start_station": "paris", "seeking_minutes": 240},
        {"rounds": 1, "seeking_minutes": 120, "hider_hears_seekers": False},
        {"ruleset": "full", "map": "classic", "rounds": 1, "hider_hears_seekers": False},
    ),
)
