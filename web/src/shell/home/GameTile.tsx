import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Play, Users } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { isTooOldFor } from "../browser/requirements";
import { tooOldMessage } from "../browser/tooOld";
import { cards, isTranslated, titleOf } from "../catalogue";
import type { QuickStart } from "../contract";
import { language } from "../language/active";
import type { GameInfo } from "../server/protocol";
import { SlowStartNotice } from "../setup/SlowStartNotice";
import { Button, buttonClass } from "../ui/Button";
import { Badge, Notice } from "../ui/status";
import { useTask } from "../ui/task";
import { GameArt, GameSummary } from "./GameArt";
import { useQuickStart } from "./quickStart";

const AGAINST_BOTS = t`Play against bots`;

export function GameTile({ game }: { game: GameInfo }) {
  const card = cards.get(game.id);
  const { least, most } = game.seats;
  const facts = card?.facts ?? [
    least === most
      ? plural(most, { one: "# player", other: "# players" })
      : plural(most, { one: `${least} to # player`, other: `${least} to # players` }),
  ];

  return (
    <article aria-label={titleOf(game)} className="card flex flex-col overflow-hidden">
      <GameArt id={game.id} className="aspect-[2/1] w-full short:max-h-28" />
      <div className="flex flex-1 flex-col gap-3 p-5">
        <h2 className="font-display text-2xl leading-none">{titleOf(game)}</h2>
        <GameSummary game={game} className="text-muted leading-snug" />
        <p className="mt-auto flex flex-wrap items-center gap-1.5">
          {facts.map((fact) => (
            <Badge key={fact}>{fact}</Badge>
          ))}
          {language !== "en" && !isTranslated(game.id) && (
            <Badge tone="info">
              <Trans>In English</Trans>
            </Badge>
          )}
          {card?.links?.map(({ href, label }) => (
            <Link key={href} href={href} className="link px-1 py-0.5 text-sm">
              {label}
            </Link>
          ))}
        </p>
        {isTooOldFor(game.id) ? (
          <Notice tone="warn">{tooOldMessage(game.id)}</Notice>
        ) : (
          <StartButtons game={game} />
        )}
      </div>
    </article>
  );
}

function StartButtons({ game }: { game: GameInfo }) {
  const play = useQuickStart(game.id);
  const { busy, error, run } = useTask();
  const [chosen, setChosen] = useState<number>();
  const starts: QuickStart[] = cards.get(game.id)?.quickStarts ?? [
    { seats: game.seats.default.map((_, seat) => (seat ? "bot" : "open")) },
  ];

  return (
    <>
      {error && <Notice tone="bad">{error}</Notice>}
      {busy && <SlowStartNotice />}
      {starts.length > 1 && starts.every(({ label }) => label) && (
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
          <Trans context="a button that makes a room">Host</Trans>
        </Link>
      </div>
    </>
  );
}
