import { t } from "@lingui/core/macro";
import { Check, Ellipsis, Hourglass, Lightbulb } from "lucide-react";
import { type CSSProperties, type ReactNode, useRef } from "react";
import { useFrame } from "../../../shell";
import { CONFETTI } from "../art/colours";
import { STAR } from "../art/PairFrame";
import { Soroban } from "../art/Soroban";
import { isTableFact, SumPicture } from "../art/SumPicture";
import { useSize } from "../scenes/useSize";
import { upTo } from "../sequences";
import { useView } from "../session";
import { answerTo, opSign } from "../sums";
import { questionInWords, solutionInWords } from "./sentences";
import type { Shown, Verdict } from "./useAnswering";

const LOOKS = {
  open: { card: "border-line", box: "border-dashed border-edge text-ink", Sign: null, says: "" },
  right: {
    card: "border-[#3dbb55]",
    box: "race-pop border-[#1f7330] bg-[#23843a] text-white",
    Sign: Check,
    says: t({ message: "Right!", comment: "The answer was correct." }),
  },
  missed: {
    card: "race-wobble border-[#f0a81e]",
    box: "race-pop border-[#d98a00] bg-[#ffd45e] text-[#33283f]",
    Sign: Lightbulb,
    says: t`Good try.`,
  },
  late: {
    card: "border-[#f0a81e]",
    box: "race-pop border-[#d98a00] bg-[#ffd45e] text-[#33283f]",
    Sign: Hourglass,
    says: t`Time is up.`,
  },
} satisfies Record<Verdict, unknown>;

/** In calm practice a miss looks like help, and not like a warning. */
const GENTLE_MISS = {
  card: "border-[#b79be8]",
  box: "border-[#b79be8] bg-[#ebdfff] text-[#33283f]",
  Sign: Lightbulb,
  says: LOOKS.missed.says,
};

function TimeLeft() {
  const question = useView((view) => view.question);
  const bar = useRef<HTMLDivElement>(null);
  useFrame((now) => {
    if (!question || !bar.current) return;
    const left = (question.due_at - now) / (question.due_at - question.asked_at);
    bar.current.style.translate = `${(Math.min(1, Math.max(0, left)) - 1) * 100}% 0`;
  });
  return (
    <div
      className={`h-3 w-full overflow-hidden rounded-full bg-sunken ${question ? "" : "invisible"}`}
    >
      <div ref={bar} className="h-full rounded-full bg-[#35a7f5] will-change-transform" />
    </div>
  );
}

function Sparks() {
  return (
    <div aria-hidden className="pointer-events-none absolute top-2/5 left-1/2 z-10">
      {upTo(10).map((spark) => {
        const [angle, far] = [spark * 0.63, spark % 2 ? 110 : 160];
        const flight = {
          "--x": `${Math.cos(angle) * far}px`,
          "--y": `${Math.sin(angle) * far * 0.6}px`,
        };
        return (
          <svg
            key={spark}
            viewBox="-10 -10 20 20"
            aria-hidden="true"
            style={flight as CSSProperties}
            className="race-spark absolute -m-3 size-6 max-w-none"
          >
            <path d={STAR} fill={CONFETTI[spark % CONFETTI.length]} />
          </svg>
        );
      })}
    </div>
  );
}

interface QuestionCardProps {
  shown: Shown | null;
  /** What has been typed so far. */
  digits?: string;
  /** The number of right answers so far. Stars fly each time it grows. */
  rightCount?: number;
  /** Shows the open question as counters too. */
  coached?: boolean;
  /** Marks the question as a demonstration that is not to be answered. */
  example?: boolean;
  children?: ReactNode;
}

export function QuestionCard(props: QuestionCardProps) {
  const { shown, digits, rightCount, coached, example, children } = props;
  const verdict = shown?.verdict ?? "open";
  const calm = useView((view) => view.course.style === "calm");
  // Where the operation changes from one question to the next, its sign must catch the eye.
  const signVaries = useView((view) => view.course.highest_answer !== undefined);
  const open = verdict === "open";
  const corrected = verdict === "missed" || verdict === "late";
  const { card, box, Sign, says } = calm && corrected ? GENTLE_MISS : LOOKS[verdict];
  // The picture of a table fact would give its answer away.
  const pictured = shown && (corrected || (coached && !(open && isTableFact(shown))));
  const frame = useRef<HTMLElement>(null);
  const { width, height } = useSize(frame);
  return (
    <section
      ref={frame}
      style={{ "--card-width": `${width}px`, "--card-height": `${height}px` } as CSSProperties}
      dir="ltr"
      aria-label={example ? t`Example` : t`Question`}
      data-question={shown?.id}
      data-verdict={shown?.verdict}
      data-pictured={!!pictured}
      className={`race-card relative flex min-h-0 flex-col items-center rounded-3xl border-4 bg-raised ${card}`}
    >
      <p aria-live="polite" className="sr-only">
        {shown && (open ? questionInWords(shown) : `${says} ${solutionInWords(shown)}`)}
      </p>
      {shown && (
        <div
          key={shown.id}
          className="race-sum flex min-h-0 flex-1 items-center justify-center gap-[0.18em] font-black tabular-nums leading-none"
          data-long={Math.max(shown.number, shown.target) > 10 || isTableFact(shown)}
        >
          {shown.abacus ? (
            <Soroban value={shown.number} className="race-abacus min-w-0" />
          ) : (
            <span className="text-[#1483d4] dark:text-[#6cc2ff]">{shown.number}</span>
          )}
          <span className={signVaries ? "font-bold text-[1.15em]" : "text-[0.7em] text-muted"}>
            {opSign(shown.op)}
          </span>
          <span
            className={`grid h-[1.3em] min-w-[1.15em] place-items-center rounded-[0.25em] border-4 px-[0.08em] ${box}`}
          >
            {open ? digits || <span className="text-muted">?</span> : answerTo(shown)}
          </span>
          <span className="text-[0.7em] text-muted">=</span>
          <span>{shown.target}</span>
        </div>
      )}
      {!shown && (
        <Ellipsis
          role="img"
          aria-label={t`Waiting for the next question`}
          className="race-bob size-16 min-h-0 flex-1 text-muted"
        />
      )}
      {pictured && (
        <SumPicture
          sum={shown}
          solved={!open}
          className={`shrink-0 ${isTableFact(shown) ? "race-stones" : "race-counters"}`}
        />
      )}
      {!calm && (open || !pictured) && (
        <div className={`w-full ${shown && open ? "" : "invisible"}`}>
          <TimeLeft />
        </div>
      )}
      {Sign && (
        <span
          className={`absolute -top-4 -right-2 grid size-11 place-items-center rounded-full border-4 ${box}`}
        >
          <Sign aria-hidden className="size-6" strokeWidth={3} />
        </span>
      )}
      {rightCount && !calm ? <Sparks key={`cheer ${rightCount}`} /> : null}
      {children}
    </section>
  );
}
