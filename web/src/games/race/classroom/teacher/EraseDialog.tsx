import { Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { Button, Dialog, Notice, useTask } from "../../../../shell";

interface EraseDialogProps {
  title: string;
  action: string;
  erase(): Promise<void>;
  onClose(): void;
  children: ReactNode;
}

/** Asks before something that cannot be undone. */
export function EraseDialog({ title, action, erase, onClose, children }: EraseDialogProps) {
  const { busy, error, run } = useTask();
  const buttons = (
    <>
      <Button onClick={onClose}>Keep</Button>
      <Button variant="danger" icon={Trash2} busy={busy} onClick={() => run(erase)}>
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
