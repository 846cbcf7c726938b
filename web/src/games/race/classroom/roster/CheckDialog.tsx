import { plural, t } from "@lingui/core/macro";
import { useState } from "react";
import { Button, Dialog, Notice, toast, useTask } from "../../../../shell";
import { MOST_CHILDREN } from "../protocol";
import { useTeaching } from "../teacher/teaching";
import { FileQuestions } from "./FileQuestions";
import { type Answer, type Answers, isRenamed, plan, type Step } from "./plan";
import type { Preview, Previewing } from "./preview";
import { RosterTable } from "./RosterTable";
import { WhoQuestions } from "./WhoQuestions";

interface CheckDialogProps extends Previewing {
  preview: Preview;
  onClose(): void;
}

/** The second step: the teacher answers any questions, checks the rows, and saves. */
export function CheckDialog(props: CheckDialogProps) {
  const { preview, choices, choose, close, onClose } = props;
  const { group, act } = useTeaching();
  const { roster } = preview;
  const [answers, answer] = useAnswers(JSON.stringify(roster.rows));
  // Saving takes several requests. Freeze the class list meanwhile, or they would raise new
  // questions.
  const [frozen, setFrozen] = useState<typeof group.children>();
  const saving = useTask();

  const members = frozen ?? group.children;
  const steps = plan(roster.rows, members, answers);
  const names = steps.filter(({ who }) => who === "new").map(({ name }) => name);
  const renamed = steps.filter(isRenamed);
  const count = names.length;
  const blocker = whyCannotSave(steps, members.length + count);
  const error = saving.error ?? props.error;

  async function save() {
    setFrozen(members);
    try {
      for (const { who, name } of renamed) await act("edit", { child: who.id, name });
      if (count > 0) await act("add", { names });
    } finally {
      setFrozen(undefined);
    }
    onClose();
    if (count > 0)
      toast(plural(count, { one: "Added # child.", other: "Added # children." }), "good");
  }

  const withoutAdding = renamed.length > 0 ? t`Save the names` : t`Done`;
  const footer = (
    <>
      {error && (
        <Notice tone="bad" className="w-full">
          {error}
        </Notice>
      )}
      <p role="status" className="w-full text-end text-sm empty:hidden">
        {blocker ?? (count === 0 ? t`Nobody new will be added.` : undefined)}
      </p>
      <Button className="me-auto" onClick={close}>
        {t`Back`}
      </Button>
      <Button
        variant="primary"
        busy={saving.busy || props.busy}
        disabled={!!blocker}
        onClick={() => saving.run(save)}
      >
        {count > 0 ? plural(count, { one: "Add # child", other: "Add # children" }) : withoutAdding}
      </Button>
    </>
  );
  return (
    <Dialog title={t`Are these right?`} width="lg" onClose={onClose} footer={footer}>
      <div className="grid grid-cols-1 gap-2.5">
        <FileQuestions preview={preview} choices={choices} choose={choose} />
        <WhoQuestions steps={steps} onAnswer={answer} />
        <RosterTable roster={roster} steps={steps} onAnswer={answer} />
      </div>
    </Dialog>
  );
}

/**
 * The teacher's answers, by row. They are discarded when a new reading of the file changes `rows`.
 */
function useAnswers(rows: string): [Answers, (index: number, answer: Answer) => void] {
  const [given, setGiven] = useState<{ rows: string; answers: Answers }>();
  const valid = (state: typeof given) => (state?.rows === rows ? state.answers : {});
  const answer = (index: number, change: Answer) =>
    setGiven((state) => {
      const answers = valid(state);
      return { rows, answers: { ...answers, [index]: { ...answers[index], ...change } } };
    });
  return [valid(given), answer];
}

function whyCannotSave(steps: Step[], total: number): string | undefined {
  const most = MOST_CHILDREN;
  if (steps.some(({ who }) => !who)) return t`First say which child is meant.`;
  if (steps.some(({ name, clashes }) => clashes || !name.trim()))
    return t`Each child needs a name of their own.`;
  if (total > most) return t`That would make ${total} children, and a class holds ${most}.`;
  return undefined;
}
