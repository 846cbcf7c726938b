"""Every tool, in the order that players are told of them."""

from fogline.games.hideseek.tools import hider, seekers, shared, timetables

TOOLS = (
    timetables.find_station,
    timetables.get_station_info,
    timetables.get_connections,
    timetables.get_schedule,
    timetables.plan_route,
    timetables.get_past_departures,
    shared.send_message,
    shared.fast_forward,
    shared.next_round,
    seekers.list_questions,
    seekers.get_candidates,
    seekers.propose_action,
    seekers.counter_propose,
    seekers.agree,
    seekers.insist,
    hider.get_reachable,
    hider.set_time_speed,
    hider.travel,
    hider.settle_here,
    hider.keep_cards,
    hider.release_answer,
    hider.play_card,
)
