/** The lower part of the screen: the question, and the keys to answer it with. */
import { plural, t } from "@lingui/core/macro";
import { Flame } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { loadStored, saveStored, useNow, useSessionState } from "../../../shell";
import { INK } from "../art/colours";
import { Chequers } from "../art/scenery";
import type { Course } from "../generated";
import { useSession, useView, wasStopped } from "../session";
import { useReadAloud } from "../sound/useReadAloud";
import { answerTo, readSum, type Sum } from "../sums";
import { needsEnter } from "./entry";
import { Keypad } from "./Keypad";
import { QuestionCard } from "./QuestionCard";
import { type Shown, useAnswering } from "./useAnswering";
import { useWatchingSince } from "./useWatchingSince";

/** A new player sees counters under each question until they have this many right answers. */
const COACHED_ANSWERS = 3;
const HINT_AFTER_MS = 1500;

const EXAMPLES: Record<Course["mode"], Sum> = {
  friends5: { number: 3, target: 5 },
  friends10: { number: 7, target: 10 },
  mixed: { number: 3, target: 5 },
  friends20: { number: 14, target: 20 },
  friends100: { number: 70, target: 100 },
  sums20: { number: 8, target: 12 },
  times: { number: 2, target: 6, op: "×" },
  all_facts: { number: 3, target: 5 },
};

function Streak() {
  const streak = useView((view) => view.streak ?? 0);
  const calm = useView((view) => view.course.style === "calm");
  if (streak < 3 || calm) return null;
  return (
    <p
      key={streak}
      className="race-pop absolute -top-4 -left-1 flex items-center gap-0.5 rounded-full bg-[#c2410c] py-0.5 pr-3 pl-2 font-black text-sm text-white leading-none roomy:py-1 roomy:text-lg roomy:leading-none"
    >
      <Flame aria-hidden className="size-[1.1em] fill-[#ffd45e]" />
      <span aria-hidden>{streak}</span>
      <span className="sr-only">{plural(streak, { one: "# in a row", other: "# in a row" })}</span>
    </p>
  );
}

/** During the countdown, the card demonstrates one question and its answer. */
function ExamplePanel({ course }: { course: Course }) {
  const sum = EXAMPLES[course.mode];
  const solved = useNow(0.5) >= course.starts_at / 2;
  const shown: Shown = { ...sum, id: 0, abacus: false, verdict: solved ? "right" : "open" };
  return (
    <div className="race-panel">
      <QuestionCard shown={shown} coached example />
      <Keypad course={course} hint={answerTo(sum)} onPress={() => {}} />
    </div>
  );
}

function PlayerPanel({ course, watchingSince }: { course: Course; watchingSince(): number }) {
  const { shown, digits, rightCount, press } = useAnswering(course, watchingSince);
  useReadAloud(shown);

  const [solvedBefore] = useState(() => loadStored("race.solved", 0));
  const solved = solvedBefore + rightCount;
  useEffect(() => {
    if (solved <= COACHED_ANSWERS) saveStored("race.solved", solved);
  }, [solved]);

  const [stuckOn, setStuckOn] = useState(0);
  // In modes with a placement, a hint would make the child seem to know more than they do.
  const hinted = solved === 0 && !needsEnter(course) && !course.highest_answer;
  const openId = shown?.verdict === "open" && hinted ? shown.id : null;
  useEffect(() => {
    if (openId === null) return;
    const timer = setTimeout(() => setStuckOn(openId), HINT_AFTER_MS);
    return () => clearTimeout(timer);
  }, [openId]);
  const hint = shown && stuckOn === openId ? answerTo(shown) : null;

  return (
    <div className="race-panel">
      <QuestionCard
        shown={shown}
        digits={digits}
        rightCount={rightCount}
        coached={solved < COACHED_ANSWERS}
      >
        <Streak />
      </QuestionCard>
      <Keypad course={course} hint={hint} onPress={press} />
    </div>
  );
}

/** For a spectator or a replay: the seat's question, or the one that all share. */
function SpectatorPanel() {
  const { question, correction, asked, phase } = useView();
  let shown: Shown | null = null;
  if (question) shown = { ...question, verdict: "open" };
  else if (correction) {
    shown = {
      ...correction,
      abacus: false,
      verdict: correction.given === null ? "late" : "missed",
    };
  } else if (asked?.length && phase === "racing") {
    const sum = readSum(asked);
    shown = { ...sum, id: sum.number * 1000 + sum.target, abacus: false, verdict: "open" };
  }
  return (
    <div className="race-panel" data-watching>
      <QuestionCard shown={shown}>
        <Streak />
      </QuestionCard>
    </div>
  );
}

function ChequeredFlag() {
  return (
    <svg viewBox="0 0 50 56" aria-hidden="true" className="h-[1.3em] shrink-0 -rotate-12">
      <path d="M5 4V52" stroke="#8a5632" strokeWidth="5" strokeLinecap="round" />
      <g transform="translate(8 29) rotate(-90)">
        <Chequers x={0} y={0} height={36} />
        <rect width="24" height="36" fill="none" stroke={INK} />
      </g>
    </svg>
  );
}

/**
 * The message at the finish. It has the same size as the panel it replaces, so the track does not
 * move.
 */
function Finish({ watched, calm }: { watched: boolean; calm: boolean }) {
  const stopped = useSessionState((state) => wasStopped(state.room.outcome));
  let words = t({ message: "Finish!", comment: "The race is over." });
  if (calm) words = t`Well done!`;
  else if (stopped) words = t({ message: "Stopped", context: "the teacher ended the race" });
  return (
    <div className="race-panel" data-watching={watched || undefined}>
      <p className="race-pop col-span-full row-span-full flex items-center justify-center gap-3 text-center font-black text-[length:clamp(36px,0.09*var(--screen-min),80px)] leading-none">
        {!calm && !stopped && <ChequeredFlag />}
        {words}
      </p>
    </div>
  );
}

export function QuestionPanel() {
  const course = useView((view) => view.course);
  const phase = useView((view) => view.phase);
  const seat = useSessionState((state) => state.seat);
  const readOnly = useSessionState((state) => state.readOnly);
  const watched = useSession().kind === "replay" || seat === null;
  const panel = useRef<HTMLDivElement>(null);
  // Start tracking during the countdown, so that the first question counts as seen from its start.
  const watchingSince = useWatchingSince(panel);
  if (seat === null && course.style !== "practice") return null;

  function contents() {
    if (phase === "finished") return <Finish watched={watched} calm={course.style === "calm"} />;
    if (readOnly) return <SpectatorPanel />;
    if (phase === "countdown") return <ExamplePanel course={course} />;
    return <PlayerPanel course={course} watchingSince={watchingSince} />;
  }
  return (
    <div ref={panel} className="flex-none">
      {contents()}
    </div>
  );
}
