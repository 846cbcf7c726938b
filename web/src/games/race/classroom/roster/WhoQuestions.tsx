import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Button } from "../../../../shell";
import { Peg } from "../Peg";
import { Ask } from "./Ask";
import { type Answer, fullName, type Step } from "./plan";

interface WhoQuestionsProps {
  steps: Step[];
  onAnswer(index: number, answer: Answer): void;
}

/** For each name that the class seems to have: is it that child, or a new one? */
export function WhoQuestions({ steps, onAnswer }: WhoQuestionsProps) {
  const twins = steps.filter((step) => step.twin && !step.who);
  function acceptTwins() {
    for (const { index, twin } of twins) onAnswer(index, { who: twin?.id });
  }
  return (
    <>
      {twins.length > 1 && (
        <Button className="justify-self-start" onClick={acceptTwins}>
          {t`The same name is the same child`}
        </Button>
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
  const members = step.candidates.map((member) => {
    const { id, name } = member;
    return {
      value: id,
      disabled: steps.some((other) => other !== step && other.asked && other.who === member),
      label: (
        <>
          <Peg child={id} className="size-6" />
          <span className="min-w-0 break-words">
            <Trans>
              <bdi>{name}</bdi>, who is in the class
            </Trans>
          </span>
        </>
      ),
    };
  });
  return (
    <Ask<number | "new">
      question={
        <Trans>
          Which child is <bdi>{listed}</bdi>?
        </Trans>
      }
      open={!step.who}
      options={[...members, { value: "new", label: t`A new child` }]}
      value={typeof step.who === "object" ? step.who.id : step.who}
      onChange={(who) => onAnswer(step.index, { who, name: undefined })}
    />
  );
}
