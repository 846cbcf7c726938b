/** The dialogs that edit, merge and remove a child. */
import { t } from "@lingui/core/macro";
import { Merge } from "lucide-react";
import { type FormEvent, useState } from "react";
import { Button, Dialog, Field, NameField, Notice, Switch, useTask } from "../../../../../shell";
import { racesText } from "../../counts";
import { byName, type Child } from "../../protocol";
import { EraseDialog } from "../EraseDialog";
import { useTeaching } from "../teaching";

export interface ChildDialogProps {
  child: Child;
  onClose(): void;
}

export function EditDialog({ child, onClose }: ChildDialogProps) {
  const { act } = useTeaching();
  const [name, setName] = useState(child.name);
  const [alone, setAlone] = useState(child.alone);
  const { busy, error, run } = useTask();
  function submit(event: FormEvent) {
    event.preventDefault();
    run(() => act("edit", { child: child.id, name, alone }).then(onClose));
  }
  return (
    <Dialog title={t`Edit ${{ name: child.name }}`} onClose={onClose}>
      <form onSubmit={submit} className="grid grid-cols-1 gap-4">
        <NameField
          label={t`Name`}
          hint={t`The record stays with the child.`}
          value={name}
          onChange={setName}
        />
        <Switch
          label={t`Calm, in place of races`}
          hint={t`When you start the heats, this child practises the same facts alone, with no clock and no rival.`}
          value={alone}
          onChange={setAlone}
        />
        {error && <Notice tone="bad">{error}</Notice>}
        <Button type="submit" variant="primary" busy={busy}>
          {t`Save`}
        </Button>
      </form>
    </Dialog>
  );
}

export function MergeDialog({ child, onClose }: ChildDialogProps) {
  const { group, act } = useTeaching();
  const others = byName(group.children).filter(({ id }) => id !== child.id);
  const [chosen, setChosen] = useState("");
  const { busy, error, run } = useTask();
  const kept = others.find(({ id }) => String(id) === chosen);
  const { name } = child;
  const buttons = (
    <>
      <Button onClick={onClose}>{t`Cancel`}</Button>
      <Button
        variant="primary"
        icon={Merge}
        busy={busy}
        disabled={!kept}
        onClick={() => run(() => act("merge", { child: child.id, into: kept?.id }).then(onClose))}
      >
        {t`Merge`}
      </Button>
    </>
  );
  return (
    <Dialog title={t`Merge ${name} with another record`} onClose={onClose} footer={buttons}>
      <div className="grid grid-cols-1 gap-3">
        <Field label={t`${name} is the same child as`}>
          {(props) => (
            <select
              {...props}
              className="input"
              value={chosen}
              onChange={({ target }) => setChosen(target.value)}
            >
              <option value="">{t`Choose a child`}</option>
              {others.map((other) => (
                <option key={other.id} value={other.id}>
                  {other.name} · {racesText(other.heats)}
                </option>
              ))}
            </select>
          )}
        </Field>
        {kept && (
          <Notice tone="warn">
            {t`All answers go to ${{ kept: kept.name }}. The name, picture and card of ${name} are removed. This cannot be undone.`}
          </Notice>
        )}
        {error && <Notice tone="bad">{error}</Notice>}
      </div>
    </Dialog>
  );
}

export function RemoveDialog({ child, onClose }: ChildDialogProps) {
  const { act } = useTeaching();
  return (
    <EraseDialog
      title={t`Remove ${{ name: child.name }}?`}
      action={t`Remove`}
      erase={() => act("remove", { child: child.id }).then(onClose)}
      onClose={onClose}
    >
      {t`Their record is erased for good, and their card stops working. Their name stays in the replays of past heats until the class is deleted.`}
    </EraseDialog>
  );
}
