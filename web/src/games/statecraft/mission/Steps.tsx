import { Check, X } from "lucide-react";
import type { MissionStep, MissionView } from "../generated";

const STATUS_WORDS = { open: "", done: "Done: ", missed: "Missed: " };

/** Each step with what came of it, and the current one with its story. */
export function Steps({ mission, story }: { mission: MissionView; story?: string }) {
  return (
    <ol aria-label="Steps" className="grid gap-3 short:gap-1.5">
      {mission.steps.map((step, index) => {
        const current = step.id === mission.current;
        const words = step.outcome ?? (current && story);
        return (
          <li key={step.id} aria-current={current ? "step" : undefined} className="flex gap-3">
            <StepMark status={step.status} current={current} number={index + 1} />
            <div className="min-w-0">
              <b className={step.status === "open" && !current ? "text-muted" : ""}>
                <span className="sr-only">{STATUS_WORDS[step.status]}</span>
                {step.title}
              </b>
              {words && <p className="leading-snug short:text-sm">{words}</p>}
            </div>
          </li>
        );
      })}
    </ol>
  );
}

function StepMark({
  status,
  current,
  number,
}: Pick<MissionStep, "status"> & { current: boolean; number: number }) {
  const look = {
    open: current ? "bg-lamp text-on-lamp" : "bg-sunken text-muted",
    done: "bg-good-soft text-good",
    missed: "bg-bad-soft text-bad",
  }[status];
  const Icon = status === "done" ? Check : X;
  return (
    <span
      aria-hidden
      className={`grid size-6 shrink-0 place-items-center rounded-full font-bold text-sm ${look}`}
    >
      {status === "open" ? number : <Icon className="size-4" strokeWidth={3} />}
    </span>
  );
}
