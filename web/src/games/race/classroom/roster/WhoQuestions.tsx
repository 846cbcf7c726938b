import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Button } from "../../../../shell";
import { ChildIcon } from "../ChildIcon";
import { type Answer, fullName, type Step } from "./plan";
import { RadioQuestion } from "./RadioQuestion";

interface WhoQuestionsProps {
  steps: Step[];
  onAnswer(index: number, answer: Answer): void;
}

/** For each name that the class seems to have: is it that child, or a new one? */
export function WhoQuestions({ steps, onAnswer }: WhoQuestionsProps) {
  const exactMatches = steps.filter((step) => step.exactMatch && !step.who);
  const count = exactMatches.length;
  function acceptExactMatches() {
    for (const { index, exactMatch } of exactMatches) onAnswer(index, { who: exactMatch?.id });
  }
  return (
    <>
      {count > 1 && (
        <div className="flex flex-wrap items-center gap-x-3 gap-y-1.5 rounded-xl bg-warn-soft px-3 py-2.5">
          <p className="font-semibold text-sm">
            {plural(count, {
              one: "# of these names is in the class already.",
              other: "# of these names are in the class already.",
            })}
          </p>
          <Button size="sm" onClick={acceptExactMatches}>{t`They are the same children`}</Button>
        </div>
      )}
      {steps
        .filter(({ asked }) => asked)
        .map((step) => (
          <Who key={step.index} step={step} steps={steps} onAnswer={onAnswer} />
        ))}
    </>
  );
}

function Who({ step, steps, onAnswer }: WhoQuestionsProps & { step: Step }) {
  const listed = step.entry.last ? fullName(step.entry) : step.entry.name;
  const members = step.candidates.map(({ id, name }) => ({
    value: id,
    label: (
      <>
        <ChildIcon child={id} className="size-6" />
        <span className="min-w-0 break-words">
          <Trans>
            <bdi>{name}</bdi>, who is in the class
          </Trans>
        </span>
      </>
    ),
  }));
  function choose(who: number | "new") {
    // A child can match only one row, so ask again about the row that matched them before.
    const rival = steps.find((other) => typeof other.who === "object" && other.who.id === who);
    if (rival) onAnswer(rival.index, { who: "ask", name: undefined });
    onAnswer(step.index, { who, name: undefined });
  }
  return (
    <RadioQuestion<number | "new">
      question={
        <Trans>
          Which child is <bdi>{listed}</bdi>?
        </Trans>
      }
      open={!step.who}
      options={[...members, { value: "new", label: t`A new child` }]}
      value={typeof step.who === "object" ? step.who.id : step.who}
      onChange={choose}
    />
  );
}
