import { Play, Users } from "lucide-react";
import { useState } from "react";
import { Link, useLocation } from "wouter";
import { cards, loadGame } from "../catalogue";
import type { QuickStart } from "../contract";
import { roomPath } from "../server/invites";
import type { GameInfo } from "../server/protocol";
import { startAtOnce } from "../server/rooms";
import { SlowStart } from "../setup/SlowStart";
import { Button, buttonClass } from "../ui/Button";
import { Badge, Notice } from "../ui/status";
import { useTask } from "../ui/task";
import { GameArt } from "./GameArt";

const AGAINST_BOTS = "Play against bots";

export function GameTile({ game }: { game: GameInfo }) {
  const [, navigate] = useLocation();
  const { busy, error, run } = useTask();
  const [chosen, setChosen] = useState<number>();
  const card = cards.get(game.id);
  const { least, most, default: usual } = game.seats;
  const facts = card?.facts ?? [`${least === most ? most : `${least} to ${most}`} players`];
  const starts = card?.quickStarts ?? [{ seats: usual.map((_, seat) => (seat ? "bot" : "open")) }];

  async function play({ settings, seats }: QuickStart) {
    // The match starts only once its screen is here, so a slow network costs no game time.
    await Promise.all([loadGame(game.id), import("../room/RoomPage")]);
    const room = { game: game.id, settings: { ...card?.settings, ...settings }, seats };
    navigate(roomPath(await startAtOnce(room)));
  }

  return (
    <article aria-label={game.title} className="card flex flex-col overflow-hidden">
      <GameArt id={game.id} className="aspect-[2/1]" />
      <div className="flex flex-1 flex-col gap-3 p-5">
        <h2 className="font-display text-2xl leading-none">{game.title}</h2>
        <p className="text-muted leading-snug">{game.summary}</p>
        <p className="mt-auto flex flex-wrap items-center gap-1.5">
          {facts.map((fact) => (
            <Badge key={fact}>{fact}</Badge>
          ))}
          {card?.links?.map(({ href, label }) => (
            <Link key={href} href={href} className="link px-1 py-0.5 text-sm">
              {label}
            </Link>
          ))}
        </p>
        {error && <Notice tone="bad">{error}</Notice>}
        {busy && <SlowStart />}
        {starts.length > 1 && (
          <p className="-mb-3 font-semibold text-muted text-sm">{AGAINST_BOTS}</p>
        )}
        <div className="flex flex-wrap gap-2 pt-1 *:flex-auto">
          {[...starts.entries()].map(([index, start]) => (
            <Button
              key={index}
              variant="primary"
              icon={start.icon ?? Play}
              busy={busy && index === chosen}
              disabled={busy}
              onClick={() => {
                setChosen(index);
                run(() => play(start));
              }}
            >
              {start.label ?? AGAINST_BOTS}
            </Button>
          ))}
          <Link href={`/new/${game.id}`} className={buttonClass()}>
            <Users aria-hidden className="size-[1.1em]" />
            Host
          </Link>
        </div>
      </div>
    </article>
  );
}
