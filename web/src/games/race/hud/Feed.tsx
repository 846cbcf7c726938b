import { plural, t } from "@lingui/core/macro";
import { Plural, Trans } from "@lingui/react/macro";
import { Crown, Flag, Flame, PartyPopper, TrainFront } from "lucide-react";
import type { ReactNode } from "react";
import { direction, useNow } from "../../../shell";
import { Portrait } from "../art/Face";
import { Avatar } from "../art/Head";
import { truncateName } from "../scenes/text";
import { useView } from "../session";
import { type News, readNews } from "./news";

const SHOWN_SECONDS = 5;

const ICONS = { leader: Crown, streak: Flame, lap: Flag, goal: PartyPopper, route: TrainFront };

function ownSentence({ kind, count, passenger }: News): ReactNode {
  const passengerName = passenger?.name;
  switch (kind) {
    case "leader":
      return t`You lead!`;
    case "streak":
      return plural(count, { one: "You: # in a row!", other: "You: # in a row!" });
    case "lap":
      return t`You finished lap ${count}`;
    case "pickup":
      return (
        <Trans>
          You picked up <bdi>{passengerName}</bdi>
        </Trans>
      );
    case "delivery":
      return (
        <Trans comment="A passenger got to their station. The number is the points won.">
          You delivered <bdi>{passengerName}</bdi> <bdi>+{count}</bdi>
        </Trans>
      );
    case "missed":
      return (
        <Trans comment="Another train took this passenger.">
          You missed <bdi>{passengerName}</bdi>
        </Trans>
      );
    default:
      return null;
  }
}

function sentence({ kind, count, passenger }: News, name: string): ReactNode {
  const passengerName = passenger?.name;
  switch (kind) {
    case "leader":
      return (
        <Trans>
          <bdi>{name}</bdi> leads!
        </Trans>
      );
    case "streak":
      return (
        <Trans comment="Right answers in a row.">
          <bdi>{name}</bdi>: <Plural value={count} one="# in a row!" other="# in a row!" />
        </Trans>
      );
    case "lap":
      return (
        <Trans>
          <bdi>{name}</bdi> finished lap {count}
        </Trans>
      );
    case "goal":
      return t`The team did it!`;
    case "route":
      return t`Route ${count}: all aboard!`;
    case "pickup":
      return (
        <Trans>
          <bdi>{name}</bdi> picked up <bdi>{passengerName}</bdi>
        </Trans>
      );
    case "delivery":
      return (
        <Trans comment="A passenger got to their station. The number is the points won.">
          <bdi>{name}</bdi> delivered <bdi>{passengerName}</bdi> <bdi>+{count}</bdi>
        </Trans>
      );
    case "missed":
      return (
        <Trans comment="Another train took this passenger.">
          <bdi>{name}</bdi> missed <bdi>{passengerName}</bdi>
        </Trans>
      );
  }
}

/** The latest events, newest on top. Each fades after a few seconds. */
export function Feed() {
  const feed = useView((view) => view.feed);
  const racers = useView((view) => view.racers);
  const own = useView((view) => view.seat);
  const now = useNow(0.5);
  return (
    <ul
      aria-label={t`What just happened`}
      className="race-feed me-auto flex min-h-0 flex-col items-start gap-1 overflow-hidden"
    >
      {[...feed].reverse().map((entry) => {
        const news = readNews(entry);
        const { at, kind, seat, passenger } = news;
        if (now > at + SHOWN_SECONDS + 1) return null;
        const racer = racers[seat ?? -1];
        const words =
          (seat === own && ownSentence(news)) || sentence(news, truncateName(racer?.name ?? ""));
        const Icon = kind in ICONS ? ICONS[kind as keyof typeof ICONS] : null;
        return (
          <li
            key={`${at} ${kind} ${seat} ${passenger?.name}`}
            dir={direction}
            aria-hidden={now > at + SHOWN_SECONDS - 0.5}
            className={`race-pop flex h-7 shrink-0 items-center gap-1.5 whitespace-nowrap rounded-full bg-surface ps-0.5 pe-2 font-bold text-xs transition-opacity duration-700 md:text-sm ${now > at + SHOWN_SECONDS ? "opacity-0" : ""}`}
          >
            {racer && seat !== null ? (
              <Avatar seat={seat} bot={racer.bot} className="size-6" />
            ) : (
              <span />
            )}
            <span>{words}</span>
            {passenger && <Portrait face={passenger.face} className="size-6" />}
            {Icon && <Icon aria-hidden className="size-4 text-accent" />}
          </li>
        );
      })}
    </ul>
  );
}
