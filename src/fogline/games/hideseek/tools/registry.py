"""Every tool, in the order in which it is listed to players."""

from fogline.games.hideseek.tools import hider, questions, seekers, shared, timetables, town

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
    questions.list_questions,
    seekers.get_candidates,
    seekers.propose_action,
    seekers.counter_propose,
    seekers.agree,
    seekers.decline,
    seekers.insist,
    seekers.request,
    hider.get_reachable,
    hider.set_time_speed,
    hider.travel,
    hider.settle_here,
    hider.keep_cards,
    hider.release_answer,
    hider.play_card,
    town.get_town,
    town.choose_spot,
)
