import { Pause, Play } from "lucide-react";
import { Button, Notice, useSessionState } from "../../../../shell";
import { useSession } from "../../session";
import { nationName } from "../../tables";

/**
 * Explains that bots and models don't answer while paused. It has its own button to resume, because
 * the window covers the usual one.
 */
export function PauseNotice({ partner }: { partner: number }) {
  const session = useSession();
  const host = useSessionState((state) => state.host);
  const botPaused = useSessionState(
    ({ room, readOnly }) => !readOnly && room.paused && room.seats[partner]?.player !== "open",
  );
  if (!botPaused) return null;
  return (
    <Notice icon={Pause} className="items-center">
      <span className="flex flex-wrap items-center justify-between gap-2">
        {nationName(partner)} will answer once the pause is over.
        {host && (
          <Button
            size="sm"
            variant="primary"
            icon={Play}
            onClick={() => session.manage("pause", { paused: false })}
          >
            Carry on
          </Button>
        )}
      </span>
    </Notice>
  );
}
