import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { ChevronRight } from "lucide-react";
import { Link } from "wouter";
import { titleOf } from "../catalogue";
import { formatAge } from "../format";
import { roomPath } from "../server/invites";
import type { GameInfo } from "../server/protocol";
import { useSavedRooms } from "../server/savedRooms";

const MAX_SHOWN = 6;

export function RecentRooms({ games }: { games: GameInfo[] }) {
  const rooms = useSavedRooms().slice(0, MAX_SHOWN);
  if (!rooms.length) return null;
  return (
    <section className="sign overflow-hidden rounded-2xl border shadow-card">
      <h2 className="px-5 py-3 font-display text-xl">
        <Trans>Your rooms</Trans>
      </h2>
      <ul className="bg-sunken">
        {rooms.map(({ code, game, visited, seatToken, hostToken }) => (
          <li key={code} className="border-t">
            <Link
              href={roomPath(code)}
              className="flex items-center gap-4 px-5 py-3 -outline-offset-2 hover:bg-surface"
            >
              <span className="w-22 shrink-0 font-display text-lamp tracking-widest">{code}</span>
              <span className="min-w-0 flex-1 truncate font-semibold">
                {titleOf(games.find(({ id }) => id === game) ?? { id: game, title: game })}
              </span>
              <span className="text-muted text-sm max-sm:hidden">
                {seatToken ? t`Player` : hostToken ? t`Host` : t`Spectator`}
              </span>
              <span className="shrink-0 text-end text-muted text-sm sm:min-w-24">
                {formatAge(Date.now() - visited)}
              </span>
              <ChevronRight aria-hidden className="size-4 shrink-0 text-lamp" />
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
