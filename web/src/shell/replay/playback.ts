/** A replay being played: its playhead, and a read-only session for any viewpoint. */
import { t } from "@lingui/core/macro";
import { createStore, type StoreApi } from "zustand";
import type { GameModule, Series } from "../contract";
import { Refusal } from "../server/http";
import type { GameEvent, Values } from "../server/protocol";
import { emitter } from "../session/emitter";
import { seatChangeIn } from "../session/seatChanges";
import { EVENTS_KEPT, type Session, type SessionState } from "../session/session";
import type { EventEntry, Replay } from "./file";
import { paceOf } from "./pace";
import { finishedRoom, roomHistory } from "./rooms";
import { countUpTo, type Timeline, timelineOf } from "./timeline";
import { type Documents, documentOf, indexViews, mayRead, type Viewpoint, viewOf } from "./views";

export interface Playhead {
  position: number;
  playing: boolean;
  speed: number;
  /** Counts the seeks. Events that a seek skips are not sent to listeners. */
  jumps: number;
}

export interface Playback {
  replay: Replay;
  timeline: Timeline;
  head: StoreApi<Playhead>;
  documentsAt(count: number): Documents;
  seek(position: number): void;
  play(playing: boolean): void;
  /** Moves the playhead on by this many real seconds. */
  advance(seconds: number): void;
}

/** Throws a `ReplayError` if the changes do not fit the views. */
export function playbackOf(replay: Replay, module: Partial<GameModule>): Playback {
  const documentsAt = indexViews(replay.entries);
  const timeline = timelineOf(replay.entries, paceOf(replay, module, documentsAt));
  const head = createStore<Playhead>(() => ({ position: 0, playing: false, speed: 1, jumps: 0 }));

  function seek(to: number): void {
    const position = Math.min(Math.max(to, 0), timeline.duration);
    head.setState(({ jumps }) => ({ position, jumps: jumps + 1 }));
  }

  function play(playing: boolean): void {
    if (playing && head.getState().position >= timeline.duration) seek(0);
    head.setState({ playing });
  }

  function advance(seconds: number): void {
    const { position, playing, speed } = head.getState();
    const to = Math.min(position + seconds * speed, timeline.duration);
    if (playing) head.setState({ position: to, playing: to < timeline.duration });
  }

  return { replay, timeline, head, documentsAt, seek, play, advance };
}

export interface ReplaySession extends Session {
  /** The talk and events that this viewpoint may read, and the position of each. */
  readonly story: { entries: EventEntry[]; positions: number[] };
  /** Makes the session follow the playhead. Returns a function that stops it. */
  follow(): () => void;
}

export function replaySession(playback: Playback, viewpoint: Viewpoint): ReplaySession {
  const { replay, timeline, head } = playback;
  const clock = timeline.clock(viewpoint);
  const events = emitter<GameEvent>();
  const finished = finishedRoom(replay);
  const roomAt = roomHistory(replay, finished);
  const story: ReplaySession["story"] = { entries: [], positions: [] };
  for (const [index, entry] of replay.entries.entries()) {
    if (entry[4] === "state_filter") continue;
    // The arena hides a change of player from the other seats, but a viewer must always know of it.
    if (!mayRead(entry, viewpoint) && !seatChangeIn(entry[5])) continue;
    story.entries.push(entry);
    story.positions.push(timeline.positions[index] ?? 0);
  }
  const eventsBetween = (from: number, to: number) =>
    story.entries.slice(Math.max(0, from), to).map((entry) => entry[5]);

  let shown: { documents: Documents; eventCount: number; jumps: number } = {
    documents: {},
    eventCount: 0,
    jumps: -1,
  };
  const seat = typeof viewpoint === "number" ? viewpoint : null;
  const store = createStore<SessionState>(() => ({
    view: {},
    room: roomAt(0),
    seat,
    host: false,
    readOnly: true,
    speed: 0,
    limits: {},
    events: [],
    connected: true,
  }));

  function update({ position, playing, speed, jumps }: Playhead): void {
    const before = shown;
    const state = store.getState();
    const documents = playback.documentsAt(timeline.countAt(position));
    const eventCount = countUpTo(story.positions, position);
    shown = { documents, eventCount, jumps };
    const sameView = ["shared", documentOf(viewpoint)].every(
      (name) => documents[name] === before.documents[name],
    );
    const next = {
      view: sameView ? state.view : viewOf(documents, viewpoint),
      events:
        eventCount === before.eventCount
          ? state.events
          : eventsBetween(eventCount - EVENTS_KEPT, eventCount),
      room: position >= timeline.duration ? finished : roomAt(timeline.countAt(position)),
      speed: playing ? speed * timeline.rateAt(position) : 0,
    };
    if (Object.entries(next).some(([key, value]) => state[key as keyof typeof next] !== value))
      store.setState(next);
    if (jumps === before.jumps)
      for (const event of eventsBetween(before.eventCount, eventCount)) events.emit(event);
  }
  update(head.getState());

  return {
    kind: "replay",
    code: "",
    token: null,
    store,
    story,
    now: () => clock(head.getState().position),
    onEvent: events.add,
    restoreEvents() {},
    call: async () => undefined,
    attempt: async () => ({
      ok: false,
      refusal: new Refusal("replay", t`This is a replay: nothing can be asked or changed.`),
    }),
    manage: async () => false,
    follow() {
      update(head.getState());
      return head.subscribe(update);
    },
  };
}

/** The steps of a number that `read` finds in the view with everything shown. */
export function seriesOf(playback: Playback, read: (view: Values) => number | null): Series {
  const { positions, duration } = playback.timeline;
  const series: Series = [];
  for (const [index, position] of positions.entries()) {
    if (positions[index + 1] === position) continue;
    const value = read(viewOf(playback.documentsAt(index + 1), "everything")) ?? Number.NaN;
    if (!Object.is(value, series.at(-1)?.value))
      series.push({ at: position / (duration || 1), value });
  }
  return series;
}
