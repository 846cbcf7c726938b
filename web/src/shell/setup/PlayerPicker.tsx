import { Bot, type LucideIcon, Sparkles, UserRound } from "lucide-react";
import { lazy, Suspense, useState } from "react";
import type { GameInfo } from "../server/protocol";
import { isBot, playerLabel } from "../words";

const ModelDialog = lazy(() => import("../models/ModelDialog"));

function playerIcon(player: string): LucideIcon {
  if (player === "open") return UserRound;
  return isBot(player) ? Bot : Sparkles;
}

export function PlayerMark({ player, empty }: { player: string; empty?: boolean }) {
  const Icon = playerIcon(player);
  const filled =
    player === "open" ? "bg-lamp text-on-lamp" : "bg-sign text-on-sign ring-1 ring-line";
  return (
    <span
      className={`grid size-10 shrink-0 place-items-center rounded-full ${empty ? "border-2 border-edge border-dashed text-muted" : filled}`}
    >
      <Icon aria-hidden className="size-5" />
    </span>
  );
}

export function FriendHint() {
  return (
    <p className="text-muted text-sm">
      To make room for a friend, change a bot to “{playerLabel("open")}”.
    </p>
  );
}

interface PlayerPickerProps {
  game: GameInfo;
  seat: number;
  value: string;
  onChange(player: string): void;
}

/** Who plays one seat. The set-up screen, the lobby and the seats dialog all choose through it. */
export function PlayerPicker({ game, seat, value, onChange }: PlayerPickerProps) {
  const players = new Set(["open", ...game.bots, value]);
  const [choosing, setChoosing] = useState(false);
  return (
    <>
      <select
        aria-label={`Player of seat ${seat + 1}`}
        className="input truncate"
        value={value}
        onChange={({ target }) => (target.value ? onChange(target.value) : setChoosing(true))}
      >
        {[...players].map((player) => (
          <option key={player} value={player}>
            {playerLabel(player)}
          </option>
        ))}
        <option value="">Language model…</option>
      </select>
      {choosing && (
        <Suspense>
          <ModelDialog
            seat={seat}
            player={value}
            onChoose={(player) => {
              setChoosing(false);
              onChange(player);
            }}
            onClose={() => setChoosing(false)}
          />
        </Suspense>
      )}
    </>
  );
}
