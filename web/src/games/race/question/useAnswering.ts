/**
 * Handles the child's answers. Each is marked optimistically, and corrected if the server
 * disagrees.
 */

import { useEffect, useEffectEvent, useRef, useState } from "react";
import type { Course, Question } from "../generated";
import { useSession, useView } from "../session";
import { play } from "../sound/sounds";
import { answerTo, type Sum } from "../sums";
import { enter, type Key } from "./entry";

/**
 * An answer stays on screen this long, so that a double tap cannot also answer the next question.
 */
const LINGER_MS = 350;

/** How long a typed 1 waits for a second digit, where the right answer has only one. */
const SECOND_DIGIT_MS = 700;

export type Verdict = "open" | "right" | "missed" | "late";

export interface Shown extends Sum {
  id: number;
  abacus: boolean;
  verdict: Verdict;
}

interface Attempt {
  question: Question;
  correct: boolean;
  lingering: boolean;
}

export function useAnswering(course: Course, watchingSince: () => number) {
  const session = useSession();
  const question = useView((view) => view.question ?? null);
  const correction = useView((view) => view.correction ?? null);
  const [attempt, setAttempt] = useState<Attempt | null>(null);
  const [typing, setTyping] = useState({ id: 0, digits: "" });
  const [rightCount, setRightCount] = useState(0);
  // Two taps can come before React renders the first.
  const answered = useRef(0);
  const lastAsked = useRef(question);
  useEffect(() => {
    if (question) lastAsked.current = question;
  }, [question]);

  let shown: Shown | null = null;
  const unconfirmed = attempt && (attempt.lingering || question?.id === attempt.question.id);
  if (attempt && unconfirmed) {
    shown = { ...attempt.question, verdict: attempt.correct ? "right" : "missed" };
  } else if (question) {
    shown = { ...question, verdict: "open" };
  } else if (correction) {
    const abacus = lastAsked.current?.id === correction.id && lastAsked.current.abacus;
    shown = { ...correction, abacus, verdict: correction.given === null ? "late" : "missed" };
  } else if (attempt?.correct && attempt.question.id === lastAsked.current?.id) {
    shown = { ...attempt.question, verdict: "right" };
  }
  const digits = question && typing.id === question.id ? typing.digits : "";

  async function submit(asked: Question, value: number) {
    answered.current = asked.id;
    const amend = (change: Partial<Attempt> | null) =>
      setAttempt((now) => (now?.question === asked ? change && { ...now, ...change } : now));
    const correct = value === answerTo(asked);
    setAttempt({ question: asked, correct, lingering: true });
    if (correct) setRightCount((count) => count + 1);
    const streak = (session.store.getState().view.streak ?? 0) + 1;
    if (course.style !== "calm") play(correct ? (streak % 5 === 0 ? "streak" : "right") : "wrong");
    else if (correct) play("flower");
    setTimeout(() => amend({ lingering: false }), LINGER_MS);

    const reply = await session.attempt("answer", {
      question_id: asked.id,
      value,
      watching_since: watchingSince(),
    });
    amend(reply.ok ? { correct: reply.result.correct } : null);
    if (!reply.ok && answered.current === asked.id) answered.current = 0;
  }

  function press(key: Key, from: "pad" | "keyboard") {
    if (!question || shown?.verdict !== "open" || answered.current === question.id) return;
    const { paused } = session.store.getState().room;
    if (paused && paused !== "quiet") return;
    const entry = enter(course, digits, key, from);
    if ("send" in entry) submit(question, entry.send);
    else setTyping({ id: question.id, digits: entry.digits });
  }

  // A typed 1 is sent by itself after a moment, unless the right answer is 10, 11 or 12.
  const loneOne = course.highest_answer && digits && question && answerTo(question) < 10;
  const sendTyped = useEffectEvent(() => press("enter", "keyboard"));
  useEffect(() => {
    if (!loneOne) return;
    const timer = setTimeout(sendTyped, SECOND_DIGIT_MS);
    return () => clearTimeout(timer);
  }, [loneOne]);

  return { shown, digits, rightCount, press };
}
