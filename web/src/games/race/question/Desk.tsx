/** The lower part of the screen: the question, and the keys to answer it with. */
import { Flame } from "lucide-react";
import { useEffect, useState } from "react";
import { recall, remember, useNow, useSessionState } from "../../../shell";
import { Chequers } from "../art/scenery";
import { INK } from "../colours";
import type { Course } from "../generated";
import { useSession, useView } from "../session";
import { useReadAloud } from "../sound/voice";
import { Keypad, needsEnter } from "./Keypad";
import { QuestionCard } from "./QuestionCard";
import { type Shown, useAnswering } from "./useAnswering";

/** A newcomer sees counters under this many questions, and the key to press for the first. */
const COACHED_ANSWERS = 3;
const HINT_AFTER_MS = 1500;

const EXAMPLES: Record<Course["mode"], [number, number]> = {
  friends5: [3, 5],
  friends10: [7, 10],
  mixed: [3, 5],
  friends20: [14, 20],
  friends100: [70, 100],
};

function Streak() {
  const streak = useView((view) => view.streak ?? 0);
  if (streak < 3) return null;
  return (
    <p
      key={streak}
      className="race-pop absolute -top-4 -left-1 flex items-center gap-0.5 rounded-full bg-[#c2410c] py-1 pr-3 pl-2 font-black text-lg text-white leading-none"
    >
      <Flame aria-hidden className="size-5 fill-[#ffd45e]" />
      {streak}
      <span className="sr-only"> in a row</span>
    </p>
  );
}

/** During the countdown the card plays one question by itself. */
function Rehearsal({ course }: { course: Course }) {
  const [number, target] = EXAMPLES[course.mode];
  const solved = useNow(0.5) >= course.starts_at / 2;
  const shown: Shown = { id: 0, number, target, abacus: false, verdict: solved ? "right" : "open" };
  return (
    <div className="race-desk">
      <QuestionCard shown={shown} coached example />
      <Keypad mode={course.mode} hint={target - number} onPress={() => {}} />
    </div>
  );
}

function PlayerDesk({ mode }: { mode: Course["mode"] }) {
  const typed = needsEnter(mode);
  const { shown, digits, cheers, press } = useAnswering(typed);
  useReadAloud(shown);

  const [solvedBefore] = useState(() => recall("race.solved", 0));
  const solved = solvedBefore + cheers;
  useEffect(() => {
    if (solved <= COACHED_ANSWERS) remember("race.solved", solved);
  }, [solved]);

  const [stuckOn, setStuckOn] = useState(0);
  const openId = shown?.verdict === "open" && solved === 0 && !typed ? shown.id : null;
  useEffect(() => {
    if (openId === null) return;
    const timer = setTimeout(() => setStuckOn(openId), HINT_AFTER_MS);
    return () => clearTimeout(timer);
  }, [openId]);
  const hint = shown && stuckOn === openId ? shown.target - shown.number : null;

  return (
    <div className="race-desk">
      <QuestionCard
        shown={shown}
        digits={digits}
        cheers={cheers}
        coached={solved < COACHED_ANSWERS}
      >
        <Streak />
      </QuestionCard>
      <Keypad mode={mode} hint={hint} onPress={press} />
    </div>
  );
}

/** For a spectator or a replay: the seat's question, or the one that all share. */
function WatcherDesk() {
  const { question, correction, asked, phase } = useView();
  const [number, target] = asked ?? [];
  let shown: Shown | null = null;
  if (question) shown = { ...question, verdict: "open" };
  else if (correction) {
    shown = {
      ...correction,
      abacus: false,
      verdict: correction.given === null ? "late" : "missed",
    };
  } else if (number && target && phase === "racing") {
    shown = { id: number * 1000 + target, number, target, abacus: false, verdict: "open" };
  }
  return (
    <div className="race-desk" data-watching>
      <QuestionCard shown={shown}>
        <Streak />
      </QuestionCard>
    </div>
  );
}

/** It takes the room of the desk before it, so that the track stays where it is. */
function Finish({ watched }: { watched: boolean }) {
  return (
    <div className="race-desk" data-watching={watched || undefined}>
      <p className="race-pop col-span-full row-span-full flex items-center justify-center gap-3 font-black text-[clamp(36px,9cqmin,80px)]">
        <svg viewBox="0 0 50 56" aria-hidden="true" className="h-[1.3em] -rotate-12">
          <path d="M5 4V52" stroke="#8a5632" strokeWidth="5" strokeLinecap="round" />
          <g transform="translate(8 29) rotate(-90)">
            <Chequers x={0} y={0} height={36} />
            <rect width="24" height="36" fill="none" stroke={INK} />
          </g>
        </svg>
        Finish!
      </p>
    </div>
  );
}

export function Desk() {
  const course = useView((view) => view.course);
  const phase = useView((view) => view.phase);
  const seat = useSessionState((state) => state.seat);
  const readOnly = useSessionState((state) => state.readOnly);
  const watched = useSession().kind === "replay" || seat === null;
  if (seat === null && course.style !== "practice") return null;
  if (phase === "finished") return <Finish watched={watched} />;
  if (readOnly) return <WatcherDesk />;
  return phase === "countdown" ? <Rehearsal course={course} /> : <PlayerDesk mode={course.mode} />;
}
