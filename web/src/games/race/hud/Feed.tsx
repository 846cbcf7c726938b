import { Crown, Flag, Flame, PartyPopper, TrainFront } from "lucide-react";
import { useNow } from "../../../shell";
import { Portrait } from "../art/Face";
import { Avatar } from "../art/Head";
import { type News, readNews } from "../news";
import { useView } from "../session";
import { clipped } from "../wording";

const SHOWN_SECONDS = 5;

const ICONS = { leader: Crown, streak: Flame, lap: Flag, goal: PartyPopper, route: TrainFront };

function sentence({ kind, count, passenger }: News, who: string, own: boolean): string {
  switch (kind) {
    case "leader":
      return `${who} ${own ? "lead" : "leads"}!`;
    case "streak":
      return `${who}: ${count} in a row!`;
    case "lap":
      return `${who} finished lap ${count}`;
    case "goal":
      return "The team did it!";
    case "route":
      return `Route ${count}: all aboard!`;
    case "pickup":
      return `${who} picked up ${passenger?.name}`;
    case "delivery":
      return `${who} delivered ${passenger?.name} +${count}`;
    case "missed":
      return `${who} missed ${passenger?.name}`;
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
      aria-label="What just happened"
      className="race-feed mr-auto flex min-h-0 flex-col items-start gap-1 overflow-hidden"
    >
      {feed.toReversed().map((entry) => {
        const news = readNews(entry);
        const { at, kind, seat, passenger } = news;
        if (now > at + SHOWN_SECONDS + 1) return null;
        const racer = racers[seat ?? -1];
        const who = seat === own ? "You" : clipped(racer?.name ?? "");
        const Icon = kind in ICONS ? ICONS[kind as keyof typeof ICONS] : null;
        return (
          <li
            key={`${at} ${kind} ${seat} ${passenger?.name}`}
            aria-hidden={now > at + SHOWN_SECONDS - 0.5}
            className={`race-pop flex h-7 shrink-0 items-center gap-1.5 whitespace-nowrap rounded-full bg-surface pr-2 pl-0.5 font-bold text-xs transition-opacity duration-700 @2xl:text-sm ${now > at + SHOWN_SECONDS ? "opacity-0" : ""}`}
          >
            {racer && seat !== null ? (
              <Avatar seat={seat} bot={racer.bot} className="size-6" />
            ) : (
              <span />
            )}
            {sentence(news, who, seat === own)}
            {passenger && <Portrait face={passenger.face} className="size-6" />}
            {Icon && <Icon aria-hidden className="size-4 text-accent" />}
          </li>
        );
      })}
    </ul>
  );
}
