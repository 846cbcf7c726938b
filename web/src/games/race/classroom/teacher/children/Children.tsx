import { t } from "@lingui/core/macro";
import { History, ListPlus, Merge, Pencil, Trash2, UsersRound } from "lucide-react";
import { type ComponentType, useState } from "react";
import { Badge, Button, Empty, IconButton, Section } from "../../../../../shell";
import { PACE_OPTIONS } from "../../../lobby/paces";
import { practicesText, racesText } from "../../counts";
import { byName, type Child, MOST_CHILDREN } from "../../protocol";
import { RosterDialog } from "../../roster/RosterDialog";
import { ChildRow } from "../ChildRow";
import { PastHeats } from "../lesson/PastHeats";
import { useTeaching } from "../teaching";
import { type ChildDialogProps, EditDialog, MergeDialog, RemoveDialog } from "./dialogs";

export function Children() {
  const { group, attempt } = useTeaching();
  const [adding, setAdding] = useState(false);
  const [open, setOpen] = useState<{ Dialog: ComponentType<ChildDialogProps>; child: Child }>();
  const add = (
    <Button variant="primary" icon={ListPlus} onClick={() => setAdding(true)}>
      {t`Add names`}
    </Button>
  );
  return (
    <Section
      title={t`${{ count: group.children.length }} of ${{ most: MOST_CHILDREN }} children`}
      aside={add}
    >
      {group.children.length === 0 && (
        <Empty
          icon={UsersRound}
        >{t`Paste or upload your roster, or let children type their own names.`}</Empty>
      )}
      <ul aria-label={t`Children`} className="gap-x-10 xl:columns-2">
        {byName(group.children).map((child) => {
          const { name } = child;
          const notes = [
            racesText(child.heats),
            child.practices > 0 && practicesText(child.practices),
            child.alone && t`Calm, in place of races`,
          ];
          const actions = [
            { icon: Pencil, label: t`Edit ${name}`, Dialog: EditDialog },
            { icon: History, label: t`Races and practices of ${name}`, Dialog: PastHeats },
            { icon: Merge, label: t`Merge ${name} with another record`, Dialog: MergeDialog },
            { icon: Trash2, label: t`Remove ${name}`, Dialog: RemoveDialog },
          ];
          return (
            <ChildRow
              key={child.id}
              child={child}
              note={notes.filter(Boolean).join(" · ")}
              badge={child.here && <Badge tone="good">{t`Here`}</Badge>}
            >
              <select
                aria-label={t`Pace of ${name}`}
                className="input h-8 w-36 px-1 text-sm"
                value={child.options.pace ?? "room"}
                onChange={(event) =>
                  attempt("edit", { child: child.id, options: { pace: event.target.value } })
                }
              >
                <option value="room">{t`Class's pace`}</option>
                {PACE_OPTIONS.map(({ value, label, note }) => (
                  <option key={value} value={value}>
                    {label} · {note}
                  </option>
                ))}
              </select>
              {actions.map(({ icon, label, Dialog }) => (
                <IconButton
                  key={label}
                  size="sm"
                  icon={icon}
                  label={label}
                  onClick={() => setOpen({ Dialog, child })}
                />
              ))}
            </ChildRow>
          );
        })}
      </ul>
      {adding && <RosterDialog onClose={() => setAdding(false)} />}
      {open && <open.Dialog child={open.child} onClose={() => setOpen(undefined)} />}
    </Section>
  );
}
