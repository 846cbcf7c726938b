import { t } from "@lingui/core/macro";
import { Printer, RefreshCw, SlidersHorizontal } from "lucide-react";
import { type ComponentType, useState } from "react";
import {
  Button,
  Dialog,
  IconButton,
  Notice,
  request,
  Section,
  useTask,
} from "../../../../../shell";
import { modeLabel } from "../../../lobby/labels";
import { practicesText } from "../../counts";
import { byName, type Child } from "../../protocol";
import { ChildRow } from "../ChildRow";
import type { ChildDialogProps } from "../children/dialogs";
import { EraseDialog } from "../EraseDialog";
import { NewTabLink } from "../NewTabLink";
import { useTeaching } from "../teaching";
import { CardAddressNotice } from "./CardAddressNotice";
import { PracticePicker } from "./PracticePicker";

/** The printed cards, and what they practise. */
export function Practice() {
  const { group, attempt } = useTeaching();
  const [open, setOpen] = useState<{ Dialog: ComponentType<ChildDialogProps>; child: Child }>();
  const print = group.children.length > 0 && (
    <NewTabLink to="cards" icon={Printer} look={{ variant: "primary" }}>
      {t`Print the cards`}
    </NewTabLink>
  );
  return (
    <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-2">
      <Section title={t`Cards`} aside={print}>
        <div className="grid grid-cols-1 gap-3">
          <p className="text-muted text-sm">
            {t`A card opens that child's own calm practice at any time, even with the door shut. It shows no other name.`}
          </p>
          <CardAddressNotice />
          <ul aria-label={t`Cards`}>
            {byName(group.children).map((child) => {
              const { name } = child;
              const facts = modeLabel({ ...group.practice, ...child.practice });
              const own = Object.keys(child.practice).length > 0;
              const note = `${own ? t`Own choice: ${facts}` : facts} · ${practicesText(child.practices)}`;
              return (
                <ChildRow key={child.id} child={child} note={note}>
                  <IconButton
                    size="sm"
                    icon={SlidersHorizontal}
                    label={t`What ${name} practises`}
                    onClick={() => setOpen({ Dialog: OwnPractice, child })}
                  />
                  <IconButton
                    size="sm"
                    icon={RefreshCw}
                    label={t`Replace the card of ${name}`}
                    onClick={() => setOpen({ Dialog: ReplaceCard, child })}
                  />
                </ChildRow>
              );
            })}
          </ul>
        </div>
      </Section>
      <Section title={t`What the class practises`}>
        <PracticePicker
          values={group.practice}
          onChange={(practice) => attempt("configure", { practice })}
        />
      </Section>
      {open && <open.Dialog child={open.child} onClose={() => setOpen(undefined)} />}
    </div>
  );
}

function OwnPractice({ child, onClose }: ChildDialogProps) {
  const { group, act } = useTeaching();
  const [own, setOwn] = useState(child.practice);
  const { busy, error, run } = useTask();
  const save = (practice: object) =>
    run(() => act("edit", { child: child.id, practice }).then(onClose));
  const buttons = (
    <>
      <Button disabled={busy} onClick={() => save({})}>{t`Same as the class`}</Button>
      <Button variant="primary" busy={busy} onClick={() => save(own)}>{t`Save`}</Button>
    </>
  );
  return (
    <Dialog
      title={t`What ${{ name: child.name }} practises`}
      width="md"
      onClose={onClose}
      footer={buttons}
    >
      <PracticePicker
        values={{ ...group.practice, ...own }}
        onChange={(changed) => setOwn({ ...own, ...changed })}
      />
      {error && (
        <Notice tone="bad" className="mt-3">
          {error}
        </Notice>
      )}
    </Dialog>
  );
}

function ReplaceCard({ child, onClose }: ChildDialogProps) {
  const { token } = useTeaching();
  const [replaced, setReplaced] = useState(false);
  const title = t`Replace the card of ${{ name: child.name }}`;
  async function replace() {
    await request("/api/class/cards/replace", { token, body: { child: child.id } });
    setReplaced(true);
  }
  if (!replaced)
    return (
      <EraseDialog
        title={title}
        action={t`Replace`}
        icon={RefreshCw}
        erase={replace}
        onClose={onClose}
      >
        {t`The old card stops working at once. The child's record stays.`}
      </EraseDialog>
    );
  const print = (
    <NewTabLink to={`cards?child=${child.id}`} icon={Printer} look={{ variant: "primary" }}>
      {t`Print the new card`}
    </NewTabLink>
  );
  return (
    <Dialog title={title} onClose={onClose} footer={print}>
      <Notice tone="good">{t`The old card no longer works.`}</Notice>
    </Dialog>
  );
}
