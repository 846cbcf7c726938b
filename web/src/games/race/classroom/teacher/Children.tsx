import { ListPlus, Pencil, Trash2, UsersRound } from "lucide-react";
import { type FormEvent, useState } from "react";
import {
  Badge,
  Button,
  counted,
  Dialog,
  Empty,
  IconButton,
  NameField,
  Notice,
  Section,
  useTask,
} from "../../../../shell";
import { PACE_OPTIONS } from "../../lobby/paces";
import { Peg } from "../Peg";
import { byName, type Child, MOST_CHILDREN } from "../protocol";
import { RosterDialog } from "../roster/RosterDialog";
import { EraseDialog } from "./EraseDialog";
import { useTeaching } from "./teaching";

export function Children() {
  const { group, attempt } = useTeaching();
  const [adding, setAdding] = useState(false);
  const [renaming, setRenaming] = useState<Child>();
  const [removing, setRemoving] = useState<Child>();
  const add = (
    <Button variant="primary" icon={ListPlus} onClick={() => setAdding(true)}>
      Add names
    </Button>
  );
  return (
    <Section title={`${group.children.length} of ${MOST_CHILDREN} children`} aside={add}>
      {group.children.length === 0 && (
        <Empty icon={UsersRound}>
          Paste or upload your roster, or let children type their own names.
        </Empty>
      )}
      <ul aria-label="Children" className="gap-x-10 lg:columns-2">
        {byName(group.children).map((child) => (
          <li key={child.id} className="flex break-inside-avoid items-center gap-2 border-t py-1.5">
            <Peg child={child.id} className="size-9" />
            <div className="min-w-0 flex-1 leading-tight">
              <bdi className="block truncate text-left font-bold">{child.name}</bdi>
              <span className="text-muted text-xs">{counted(child.heats, "race")}</span>
            </div>
            {child.here && (
              <Badge tone="good" className="max-sm:sr-only">
                Here
              </Badge>
            )}
            <select
              aria-label={`Pace of ${child.name}`}
              className="input h-8 w-28 px-1 text-sm sm:w-40"
              value={child.options.pace ?? "room"}
              onChange={(event) =>
                attempt("edit", { child: child.id, options: { pace: event.target.value } })
              }
            >
              <option value="room">Class's pace</option>
              {PACE_OPTIONS.map(({ value, label, note }) => (
                <option key={value} value={value}>
                  {label}, {note}
                </option>
              ))}
            </select>
            <IconButton
              size="sm"
              icon={Pencil}
              label={`Rename ${child.name}`}
              onClick={() => setRenaming(child)}
            />
            <IconButton
              size="sm"
              icon={Trash2}
              label={`Remove ${child.name}`}
              onClick={() => setRemoving(child)}
            />
          </li>
        ))}
      </ul>
      {adding && <RosterDialog onClose={() => setAdding(false)} />}
      {renaming && <Rename child={renaming} onClose={() => setRenaming(undefined)} />}
      {removing && <Remove child={removing} onClose={() => setRemoving(undefined)} />}
    </Section>
  );
}

interface ChildDialogProps {
  child: Child;
  onClose(): void;
}

function Rename({ child, onClose }: ChildDialogProps) {
  const { act } = useTeaching();
  const [name, setName] = useState(child.name);
  const { busy, error, run } = useTask();
  function submit(event: FormEvent) {
    event.preventDefault();
    run(() => act("edit", { child: child.id, name }).then(onClose));
  }
  return (
    <Dialog title={`Rename ${child.name}`} onClose={onClose}>
      <form onSubmit={submit} className="grid grid-cols-1 gap-3">
        <NameField
          label="Name"
          hint="The record stays with the child."
          value={name}
          onChange={setName}
        />
        {error && <Notice tone="bad">{error}</Notice>}
        <Button type="submit" variant="primary" busy={busy}>
          Rename
        </Button>
      </form>
    </Dialog>
  );
}

function Remove({ child, onClose }: ChildDialogProps) {
  const { act } = useTeaching();
  return (
    <EraseDialog
      title={`Remove ${child.name}?`}
      action="Remove"
      erase={() => act("remove", { child: child.id }).then(onClose)}
      onClose={onClose}
    >
      Their record of {counted(child.heats, "race")} is erased for good. Their name stays in the
      replays of past heats until the class is deleted.
    </EraseDialog>
  );
}
