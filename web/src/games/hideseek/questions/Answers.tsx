import { MessageCircleQuestion, X } from "lucide-react";
import { useEffect, useState } from "react";
import { Badge, counted, Empty, IconButton, useGameEvent } from "../../../shell";
import { Photo } from "../art/Photo";
import { useFocus } from "../focus";
import { clock } from "../format";
import type { AskedScene } from "../generated";
import { useView } from "../view";
import { CATEGORIES } from "./categories";

const UNANSWERED = {
  running: "Waiting for the seekers to move far enough",
  open: "Waiting for the answer",
  vetoed: "Vetoed: no answer",
  dropped: "Dropped",
  answered: "",
};

function Answer({ asked }: { asked: AskedScene }) {
  const { icon: Icon, name } = CATEGORIES[asked.category];
  const left = asked.candidates_left;
  const before = (left ?? 0) + (asked.ruled_out?.length ?? 0);
  return (
    <div className="flex min-w-0 flex-1 items-center gap-3">
      <div className="grid min-w-0 flex-1 gap-0.5">
        <p className="flex flex-wrap items-center gap-1.5 text-muted text-xs">
          <Icon aria-hidden className="size-3.5" />
          {name} · {clock(asked.answered_at ?? asked.asked_at)}
          {asked.randomized && <Badge tone="warn">Randomized</Badge>}
          {!asked.counts && asked.answer && <Badge>Before the Move</Badge>}
        </p>
        <p className="text-sm leading-tight">{asked.text}</p>
        {asked.answer ? (
          <p className="font-display text-lg leading-tight first-letter:uppercase">
            {asked.answer}
          </p>
        ) : (
          <p
            className={`font-semibold text-sm ${asked.status === "vetoed" ? "text-bad" : "text-muted"}`}
          >
            {UNANSWERED[asked.status]}
          </p>
        )}
        {asked.answer && left !== null && (
          <p className="flex flex-wrap items-center gap-x-2 text-muted text-xs">
            <span
              aria-hidden
              className="h-1.5 w-16 shrink-0 overflow-hidden rounded-full bg-bad/35"
            >
              <span
                className="block h-full bg-good"
                style={{ width: `${(100 * left) / (before || 1)}%` }}
              />
            </span>
            {left} of {counted(before, asked.asked_in_town ? "spot" : "station")} left
          </p>
        )}
      </div>
      {asked.photo && <Photo fact={asked.photo.subject} value={asked.photo.value} />}
    </div>
  );
}

/** This round's questions, the newest first. */
export function AnswerLog() {
  const log = useView((view) => view.questions_scene.log);
  if (log.length === 0)
    return <Empty icon={MessageCircleQuestion}>No questions have been asked this round.</Empty>;
  return (
    <ol aria-label="Question log" className="grid grid-cols-1 gap-1.5">
      {[...log].reverse().map((asked) => (
        <li
          key={`${asked.asked_at} ${asked.question_id}`}
          className="flex rounded-xl border bg-raised px-3 py-2"
        >
          <Answer asked={asked} />
        </li>
      ))}
    </ol>
  );
}

const FLASH_MS = 10_000;

function latestAnswer(log: AskedScene[]): AskedScene | undefined {
  const when = (asked: AskedScene) => asked.answered_at ?? asked.asked_at;
  const settled = log.filter(({ status }) => status === "answered" || status === "vetoed");
  return settled.sort((a, b) => when(a) - when(b)).at(-1);
}

/** An answer that has just come in, shown over the map for a moment. */
export function NewAnswer() {
  const asked = useView((view) => latestAnswer(view.questions_scene.log));
  const [heard, setHeard] = useState<object | null>(null);
  useGameEvent((event) => (event.kind === "answer" || event.kind === "veto") && setHeard(event));
  useEffect(() => {
    const timer = heard && setTimeout(() => setHeard(null), FLASH_MS);
    return () => clearTimeout(timer ?? undefined);
  }, [heard]);
  // Selecting a station dismisses the answer, to make room for the station's card.
  const station = useFocus((focus) => focus.station);
  useEffect(() => {
    if (station) setHeard(null);
  }, [station]);
  return (
    <div role="status" className="empty:hidden">
      {heard && asked?.counts && (
        <div className="card pointer-events-auto flex animate-rise items-start border-good border-l-4 py-2 pr-1 pl-3 shadow-float">
          <Answer asked={asked} />
          <IconButton
            icon={X}
            size="sm"
            label="Dismiss the answer"
            onClick={() => setHeard(null)}
          />
        </div>
      )}
    </div>
  );
}
