import { X } from "lucide-react";
import { useEffect, useState } from "react";
import { Button, IconButton } from "../../../shell";
import { BattleCards } from "../battles/BattleCard";
import { isRunning } from "../battles/battles";
import { useCommands } from "../commands";
import { diplomacyAt, pageFor } from "../diplomacy/pages";
import { date, dayOf } from "../format";
import type { News, Offer } from "../generated";
import { useMayAct, useOwn, useSession } from "../session";
import { useUi } from "../uiState";
import { KIND_ICONS } from "./kinds";
import { type Emphasis, emphasisOf, isClosed, openCharge, openDeal, openOffer } from "./newsStatus";

const ALERT_MS = 9000;

const LOOKS: Record<Emphasis, string> = {
  good: "border-good bg-good-soft",
  warn: "border-lamp bg-warn-soft",
  bad: "border-bad bg-bad-soft",
};

export function NewsList() {
  const news = useOwn((view) => view.desk_scene.news);
  if (news.length === 0) return <p className="px-3 py-2 text-muted text-sm">No news yet.</p>;
  return (
    <>
      <div className="grid gap-1.5 border-b p-1.5 empty:hidden">
        <BattleCards wanted={isRunning} />
      </div>
      <ol className="divide-y *:border-line!">
        {news.toReversed().map((line) => (
          <NewsItem key={line.id} line={line} />
        ))}
      </ol>
    </>
  );
}

function NewsItem({ line }: { line: News }) {
  const emphasis = useOwn((view) => emphasisOf(view, line));
  return (
    <li className={emphasis ? LOOKS[emphasis] : ""}>
      <NewsLine line={line} />
    </li>
  );
}

function NewsLine({ line }: { line: News }) {
  const ui = useUi();
  const commands = useCommands();
  const mayAct = useMayAct();
  const offer = useOwn((view) => openOffer(view, line));
  const closed = useOwn((view) => isClosed(view, line));
  const deal = useOwn((view) => openDeal(view, line));
  const urgent = useOwn((view) => emphasisOf(view, line) !== null);
  // News of a report links to a city, whereas news of our own sabotage links to open land.
  const filed = useOwn(
    ({ scene }) => line.kind === "report" && (line.tile === null || line.tile in scene.towns),
  );
  const handed = useOwn(({ desk_scene: { reports } }) =>
    reports.some(({ source }) => source === line.nation),
  );
  const charged = useOwn((view) => openCharge(view, line) !== undefined);
  const Icon = KIND_ICONS[line.kind];

  function follow() {
    if (filed && handed) ui.set(diplomacyAt("reports"));
    else if (filed) ui.set({ window: "nation", tab: "intelligence", intelligenceTab: "spies" });
    else if (line.tile !== null) {
      commands.goTo(line.tile);
      if (line.kind === "battle") commands.inspect(line.tile);
    } else if (line.kind === "research") ui.set({ window: "nation", tab: "research" });
    else if (line.nation !== null) ui.set(pageFor(line));
    else ui.set({ window: "nation", tab: line.kind === "shortage" ? "resources" : "economy" });
  }

  return (
    <div className="min-w-0 flex-1">
      <button
        type="button"
        onClick={follow}
        className="flex w-full gap-2 px-3 py-1.5 text-left text-sm leading-snug -outline-offset-2 hover:bg-ink/5"
      >
        <Icon aria-hidden className={`mt-0.5 size-4 shrink-0 ${urgent ? "" : "text-muted"}`} />
        <span className={`flex-1 ${urgent ? "font-semibold" : ""}`}>
          {line.text}
          {closed && <i className="text-muted"> No longer open.</i>}
        </span>
        <span title={date(line.at)} className="mt-0.5 whitespace-nowrap text-muted text-xs">
          Day {dayOf(line.at)}
        </span>
      </button>
      {offer && mayAct && (
        <div className="flex gap-1.5 pb-2 pl-9">
          <OfferButtons offer={offer} />
        </div>
      )}
      {(deal || charged) && mayAct && (
        <div className="pb-2 pl-9">
          <Button size="sm" variant="primary" onClick={follow}>
            Answer the {deal ? "deal" : "charge"}
          </Button>
        </div>
      )}
    </div>
  );
}

export function OfferButtons({ offer }: { offer: Offer }) {
  const session = useSession();
  const answer = (accept: boolean) =>
    session.call("answer_offer", { nation: offer.sender, accept });
  return (
    <>
      <Button size="sm" variant="primary" onClick={() => answer(true)}>
        Accept {offer.treaty}
      </Button>
      <Button size="sm" onClick={() => answer(false)}>
        Decline
      </Button>
    </>
  );
}

/** The latest alert, over the map for a few seconds. */
export function AlertBanner() {
  const latest = useOwn((view) =>
    view.desk_scene.news.findLast((line) => line.alert || emphasisOf(view, line)),
  );
  const emphasis = useOwn((view) => latest && emphasisOf(view, latest));
  const id = latest?.id ?? 0;
  const [dismissed, dismiss] = useState(id);
  useEffect(() => {
    const timer = setTimeout(() => dismiss(id), ALERT_MS);
    return () => clearTimeout(timer);
  }, [id]);
  if (!latest || !emphasis || id <= dismissed) return null;
  return (
    <div
      key={id}
      role="alert"
      className={`pointer-events-auto flex max-w-md animate-rise items-center overflow-hidden rounded-xl border-2 pr-1 shadow-float ${LOOKS[emphasis]}`}
    >
      <NewsLine line={latest} />
      <IconButton icon={X} size="sm" label="Dismiss" onClick={() => dismiss(id)} />
    </div>
  );
}
