import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Bot, type LucideIcon, Sparkles, UserRound } from "lucide-react";
import { useState } from "react";
import { isBot } from "../format";
import { ModelChooser, type PlayerChoice } from "../models/ModelChooser";
import type { GameInfo } from "../server/protocol";
import { playerLabel } from "./playerLabel";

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
      <Trans>To make room for a friend, change a bot to “Person or agent”.</Trans>
    </p>
  );
}

interface PlayerPickerProps {
  game: GameInfo;
  seat: number;
  value: PlayerChoice;
  onChange(choice: PlayerChoice): void;
}

/** Who plays one seat. The set-up screen, the lobby and the seats dialog all choose through it. */
export function PlayerPicker({ game, seat, value, onChange }: PlayerPickerProps) {
  const players = new Set(["open", ...game.bots, value.player]);
  const [choosing, setChoosing] = useState(false);
  const number = seat + 1;
  return (
    <>
      <select
        aria-label={t`Player of seat ${number}`}
        className="input truncate"
        value={value.player}
        onChange={({ target }) =>
          target.value ? onChange({ player: target.value }) : setChoosing(true)
        }
      >
        {[...players].map((player) => (
          <option key={player} value={player}>
            {playerLabel(player, game.id)}
          </option>
        ))}
        <option value="">
          <Trans>Language model…</Trans>
        </option>
      </select>
      {choosing && (
        <ModelChooser
          seat={seat}
          current={value}
          onChoose={onChange}
          onClose={() => setChoosing(false)}
        />
      )}
    </>
  );
}
