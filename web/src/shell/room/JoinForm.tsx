import { Trans } from "@lingui/react/macro";
import { Armchair } from "lucide-react";
import { type FormEvent, useState } from "react";
import { asRefusal, newIdempotencyKey } from "../server/http";
import { dropInvite } from "../server/invites";
import type { Room } from "../server/protocol";
import { lastUsedName, takeSeat } from "../server/rooms";
import { Button } from "../ui/Button";
import { NameField } from "../ui/NameField";
import { Notice } from "../ui/status";
import { useTask } from "../ui/task";

interface JoinFormProps {
  code: string;
  room: Room;
  seat?: number;
  invite?: string;
  /**
   * Called with true while a join is unanswered, when the seat may already have been taken by it.
   */
  onPending?(pending: boolean): void;
}

export function JoinForm({ code, room, seat, invite, onPending }: JoinFormProps) {
  const [name, setName] = useState(lastUsedName);
  const [idempotencyKey] = useState(newIdempotencyKey);
  const { busy, error, run } = useTask();

  async function join() {
    onPending?.(true);
    try {
      await takeSeat(code, room, { name, seat, invite, idempotencyKey });
      dropInvite();
    } catch (failure) {
      onPending?.(asRefusal(failure).code === "unreachable");
      throw failure;
    }
  }

  function submit(event: FormEvent) {
    event.preventDefault();
    run(join);
  }

  return (
    <form onSubmit={submit} className="grid gap-3">
      <NameField value={name} onChange={setName} />
      {room.status === "playing" && (
        <p className="text-muted text-sm">
          <Trans>
            The match has begun. You play on from where the seat is, and everybody is told.
          </Trans>
        </p>
      )}
      {error && <Notice tone="bad">{error}</Notice>}
      <Button type="submit" variant="primary" size="lg" icon={Armchair} busy={busy}>
        <Trans>Take a seat</Trans>
      </Button>
    </form>
  );
}
