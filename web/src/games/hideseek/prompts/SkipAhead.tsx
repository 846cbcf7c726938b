import { FastForward } from "lucide-react";
import { Button, useSessionState } from "../../../shell";
import { useSession, useView } from "../view";

/** A button that toggles fast-forward. A lockstep match has none. */
export function SkipAhead({ primary, children }: { primary?: boolean; children: string }) {
  const session = useSession();
  const on = useView((view) => view.fast_forward ?? false);
  const lockstep = useSessionState((state) => state.room.clock === "lockstep");
  if (lockstep) return null;
  return (
    <Button
      variant={primary && !on ? "primary" : "secondary"}
      icon={FastForward}
      onClick={() => session.call("fast_forward", { on: !on })}
    >
      {on ? "Stop skipping" : children}
    </Button>
  );
}
