"""Setting up a match, and going from round to round.

hiding → seeking → endgame, if the rules have one → round_end → hiding of the next round, or
finished. An accident or the time limit ends a round early. A Move is part of `seeking`.
"""

from fogline.core import Seat, Setup, Turn
from fogline.games.hideseek.cards.deck import HAND_LIMIT, new_deck
from fogline.games.hideseek.consensus import chat
from fogline.games.hideseek.disruptions import Conditions
from fogline.games.hideseek.flow.announcements import announce
from fogline.games.hideseek.rulesets import RULESETS
from fogline.games.hideseek.settings import HideSeekSettings
from fogline.games.hideseek.state import Cards, Contestant, Getaway, HideSeek, Round, Rules, scaled
from fogline.games.hideseek.travel import riding
from fogline.games.hideseek.travel.railway import map_under, name_of, station_named
from fogline.rail import MapResource, format_time


def setup(start: Setup[HideSeekSettings], turn: Turn) -> HideSeek:
    rules = _rules(start.settings, start.resource, len(start.players), turn)
    players = [
        Contestant(
            player.name,
            player.kind,
            turn.random("dominance", seat).randint(1, 10),
            releases_at_once=bool(player.options.get("release_at_once")),
        )
        for seat, player in enumerate(start.players)
    ]
    state = HideSeek(rules, players, _new_round(rules, 1, len(players), turn))
    _announce_round(state, turn)
    return state


def rename(state: HideSeek, seat: Seat, name: str) -> None:
    chat.label_messages(state, seat, name)
    state.players[seat].name = name


def mark_ready(state: HideSeek, turn: Turn, seat: Seat) -> None:
    state.players[seat].ready = True
    if not all(player.ready for player in state.players):
        return
    if state.round.number == state.rules.rounds:
        state.phase = "finished"
        announce(
            state, turn, "phase", "The match is over.", {"phase": "finished"}, wake=state.seats
        )
        return
    for player in state.players:
        player.ready = player.keeps_fast_forward = False
    state.phase = "hiding"
    state.round = _new_round(state.rules, state.round.number + 1, len(state.players), turn)
    _announce_round(state, turn)


def _rules(settings: HideSeekSettings, resource: MapResource, seats: int, turn: Turn) -> Rules:
    railmap, table = resource.railmap, RULESETS[settings.ruleset]
    scale, gap = railmap.scale, settings.question_gap
    if settings.start_station:
        start = station_named(railmap, settings.start_station).id
    else:
        start = turn.random("start").choice(railmap.start_hubs or list(railmap.index))
    seeking = float(settings.seeking_minutes or table.time_limit(scale))
    return Rules(
        ruleset=settings.ruleset,
        map=settings.map,
        map_digest=resource.digest,
        play_area=tuple(settings.play_area or ()),
        lines_are_off=bool(settings.lines_off or settings.modes_off),
        rounds=settings.rounds or seats,
        economy=settings.economy,
        disruptions=settings.disruptions,
        accidents=settings.accidents,
        hider_hears_seekers=settings.hider_hears_seekers,
        show_candidates=settings.show_candidates,
        show_splits=table.show_splits if settings.show_splits is None else settings.show_splits,
        start_station=start,
        starts_at=float(scale.start_minute),
        hiding_minutes=float(settings.hiding_minutes or table.head_start(scale)),
        seeking_minutes=seeking,
        question_gap=scaled(table.question_gap, scale.time) if gap is None else float(gap),
        # Cap par at the time limit, so that a hider who is never found always reaches it.
        par=min(float(round(scale.par_minutes * table.par_factor)), seeking),
        zone_km=scale.zone_km,
        time_scale=scale.time,
    )


def _new_round(rules: Rules, number: int, seats: int, turn: Turn) -> Round:
    now, start = rules.starts_at, map_under(rules).station(rules.start_station)
    turn.set_clock(now)
    deck = new_deck(rules) if rules.economy == "cards" else []
    turn.random("deck", number).shuffle(deck)
    weather = turn.random("weather", number).getrandbits(128)
    hider = (number - 1) % seats
    return Round(
        number=number,
        hider_seat=hider,
        seeker_seats=[seat for seat in range(seats) if seat != hider],
        conditions=Conditions(weather, now, rules.accidents, rules.disruptions),
        as_of=now,
        railway_due=now,
        news_until=now - 1,
        hider=riding.standing_at(start, now),
        seekers=riding.standing_at(start, now),
        cards=Cards(deck, HAND_LIMIT),
        getaway=Getaway(start.id, now, rules.hiding_ends),
        score_runs_from=rules.hiding_ends,
        tokens=rules.table.tokens,
    )


def _announce_round(state: HideSeek, turn: Turn) -> None:
    rules, round_ = state.rules, state.round
    start, until = name_of(state, rules.start_station), format_time(rules.hiding_ends)
    text = f"Round {round_.number}. The hider leaves {start}, and has until {until}."
    data = {"phase": "hiding", "round": round_.number, "hider": round_.hider_seat}
    announce(state, turn, "phase", text, data, wake=state.seats)
