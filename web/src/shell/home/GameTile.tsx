import { Play, Users } from "lucide-react";
import { Link, useLocation } from "wouter";
import { cards, loadGame } from "../catalogue";
import type { GameInfo } from "../server/protocol";
import { startAtOnce } from "../server/rooms";
import { SlowStart } from "../setup/SlowStart";
import { Button, buttonClass } from "../ui/Button";
import { Badge, Notice } from "../ui/status";
import { useTask } from "../ui/task";
import { GameArt } from "./GameArt";

export function GameTile({ game }: { game: GameInfo }) {
  const [, navigate] = useLocation();
  const { busy, error, run } = useTask();
  const card = cards.get(game.id);
  const { least, most, default: usual } = game.seats;
  const facts = card?.facts ?? [`${least === most ? most : `${least} to ${most}`} players`];

  async function play() {
    // The match starts only once its screen is here, so a slow network costs no game time.
    await Promise.all([loadGame(game.id), import("../room/RoomPage")]);
    const preset = card?.quickPlay ?? { seats: usual.map((_, seat) => (seat ? "bot" : "open")) };
    navigate(`/r/${await startAtOnce({ game: game.id, ...preset })}`);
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
        <div className="flex flex-wrap gap-2 pt-1 *:flex-auto">
          <Button variant="primary" icon={Play} busy={busy} onClick={() => run(play)}>
            Play against bots
          </Button>
          <Link href={`/new/${game.id}`} className={buttonClass()}>
            <Users aria-hidden className="size-[1.1em]" />
            Host
          </Link>
        </div>
      </div>
    </article>
  );
}
