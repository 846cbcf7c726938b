import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Film, Server } from "lucide-react";
import { Link } from "wouter";
import { cards } from "../catalogue";
import { useFetched, useServerInfo } from "../server/fetched";
import type { GameInfo } from "../server/protocol";
import { Button, buttonClass } from "../ui/Button";
import { SiteHeader, useTitle } from "../ui/Page";
import { Empty, Loading, Notice } from "../ui/status";
import { GameTile } from "./GameTile";
import { JoinByCode } from "./JoinByCode";
import { RecentRooms } from "./RecentRooms";
import { Scenery } from "./Scenery";

const place = (game: GameInfo) => cards.get(game.id)?.order ?? Number.MAX_SAFE_INTEGER;

export function HomePage() {
  useTitle(undefined);
  const { data: games, error, reload } = useFetched<GameInfo[]>("/api/games");
  const operator = useServerInfo()?.operator;
  return (
    <div className="flex min-h-dvh flex-col">
      <SiteHeader>
        {operator && (
          <Link href="/operator" className={`${buttonClass({ variant: "ghost" })} max-sm:px-2.5`}>
            <Server aria-hidden className="size-[1.1em]" />
            <span className="max-sm:sr-only">
              <Trans>Operator</Trans>
            </span>
          </Link>
        )}
        <Link href="/replay" className={`${buttonClass({ variant: "ghost" })} max-sm:px-2.5`}>
          <Film aria-hidden className="size-[1.1em]" />
          <span className="max-sm:sr-only">
            <Trans>Open a replay</Trans>
          </span>
        </Link>
      </SiteHeader>
      <main className="flex-1">
        <div className="scenery relative isolate overflow-hidden">
          <Scenery className="absolute end-0 bottom-0 rtl:-scale-x-100 -z-10 h-60 w-[190%] max-w-none sm:w-full lg:h-full" />
          <div className="mx-auto grid max-w-6xl gap-4 px-4 pt-7 pb-48 sm:px-6 lg:pt-8 lg:pb-24">
            <h1 className="font-display text-4xl leading-[1.05] sm:text-5xl">
              <Trans>Nobody sees the whole board.</Trans>
            </h1>
            <p className="max-w-md text-lg leading-snug">
              <Trans>
                Games of hidden information, where friends, bots and language models take the same
                seats.
              </Trans>
            </p>
            <JoinByCode />
          </div>
        </div>
        <div className="relative mx-auto -mt-10 grid max-w-6xl grid-cols-1 gap-8 px-4 sm:px-6 lg:-mt-16">
          {error && (
            <Notice tone="bad">
              {error.message}{" "}
              <Button size="sm" onClick={reload}>
                <Trans>Try again</Trans>
              </Button>
            </Notice>
          )}
          {!games && !error && <Loading label={t`Fetching the games`} />}
          {games?.length === 0 && (
            <Empty>
              <Trans>This server has no games installed.</Trans>
            </Empty>
          )}
          <div className="grid grid-cols-[repeat(auto-fill,minmax(min(100%,18rem),1fr))] gap-5">
            {[...(games ?? [])]
              .sort((a, b) => place(a) - place(b))
              .map((game) => (
                <GameTile key={game.id} game={game} />
              ))}
          </div>
          {games && <RecentRooms games={games} />}
        </div>
      </main>
      <footer className="px-4 py-8 text-center text-muted text-sm">
        <Trans>No accounts, no tracking: it all runs on this server.</Trans>{" "}
        <a href="/api/docs" className="link">
          <Trans>The API for agents</Trans>
        </a>
      </footer>
    </div>
  );
}
