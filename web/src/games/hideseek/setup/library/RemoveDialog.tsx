import { Button, Dialog, Notice, Refusal, request, useTask } from "../../../../shell";
import { MAPS } from "./upload";

interface RemoveDialogProps {
  name: string;
  onRemoved(): void;
  onClose(): void;
}

export function RemoveDialog({ name, onRemoved, onClose }: RemoveDialogProps) {
  const { busy, error, run } = useTask();

  async function remove() {
    await request(`${MAPS}/${name}`, { method: "DELETE" }).catch((fault) => {
      // The map may have been removed in another tab or on the command line. That counts as
      // success.
      if (!(fault instanceof Refusal && fault.code === "not_found")) throw fault;
    });
    onRemoved();
    onClose();
  }

  const choices = (
    <>
      <Button onClick={onClose}>Keep it</Button>
      <Button variant="danger" busy={busy} onClick={() => run(remove)}>
        Remove the map
      </Button>
    </>
  );
  return (
    <Dialog title={`Remove ${name}?`} onClose={onClose} footer={choices}>
      <p>
        No new match can start on it, unless you import its feeds again. Matches under way and
        replays keep their map.
      </p>
      {error && (
        <Notice tone="bad" className="mt-3">
          {error}
        </Notice>
      )}
    </Dialog>
  );
}
