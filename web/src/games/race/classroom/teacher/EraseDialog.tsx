import { t } from "@lingui/core/macro";
import { type LucideIcon, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { Button, Dialog, Notice, useTask } from "../../../../shell";

interface EraseDialogProps {
  title: string;
  action: string;
  icon?: LucideIcon;
  erase(): Promise<void>;
  onClose(): void;
  children: ReactNode;
}

/** Asks before something that cannot be undone. */
export function EraseDialog({
  title,
  action,
  icon = Trash2,
  erase,
  onClose,
  children,
}: EraseDialogProps) {
  const { busy, error, run } = useTask();
  const buttons = (
    <>
      <Button onClick={onClose}>{t`Cancel`}</Button>
      <Button variant="danger" icon={icon} busy={busy} onClick={() => run(erase)}>
        {action}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} footer={buttons}>
      <p>{children}</p>
      {error && (
        <Notice tone="bad" className="mt-3">
          {error}
        </Notice>
      )}
    </Dialog>
  );
}
