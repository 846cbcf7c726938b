import { X } from "lucide-react";
import { useEffect, useState } from "react";
import { Button, IconButton } from "../../../shell";
import { useCommands } from "../commands";
import { useDesk } from "../desk";
import type { News, Offer, PlayerView } from "../generated";
import { useMayAct, useOwn, useSession } from "../session";
import { date, dayOf } from "../words";
import { KIND_ICONS } from "./kinds";

const ALERT_MS = 9000;

const isProposal = ({ kind }: News) => kind === "offer";

const alertLook = (line: News) =>
  isProposal(line) || line.kind === "treaty"
    ? "border-lamp bg-warn-soft"
    : "border-bad bg-bad-soft";

/** The offer that a line announced, while it can still be answered. */
function openOffer({ offers, desk_scene: { news } }: PlayerView, line: News): Offer | undefined {
  if (line.kind !== "offer") return undefined;
  const latest = news.findLast(({ kind, nation }) => kind === "offer" && nation === line.nation);
  return latest?.id === line.id ? offers.find(({ sender }) => sender === line.nation) : undefined;
}

/** Whether the line announced something that has since been answered, withdrawn or left to lapse. */
const isClosed = (view: PlayerView, line: News) => isProposal(line) && !openOffer(view, line);

const isUrgent = (view: PlayerView, line: News) => line.alert && !isClosed(view, line);

export function NewsList() {
  const news = useOwn((view) => view.desk_scene.news);
  if (news.length === 0) return <p className="px-3 py-2 text-muted text-sm">No news yet.</p>;
  return (
    <ol className="divide-y *:border-line!">
      {news.toReversed().map((line) => (
        <NewsItem key={line.id} line={line} />
      ))}
    </ol>
  );
}

function NewsItem({ line }: { line: News }) {
  const urgent = useOwn((view) => isUrgent(view, line));
  return (
    <li className={urgent ? alertLook(line) : ""}>
      <NewsLine line={line} />
    </li>
  );
}

function NewsLine({ line }: { line: News }) {
  const desk = useDesk();
  const commands = useCommands();
  const mayAct = useMayAct();
  const offer = useOwn((view) => openOffer(view, line));
  const closed = useOwn((view) => isClosed(view, line));
  const urgent = line.alert && !closed;
  const Icon = KIND_ICONS[line.kind];

  function follow() {
    if (line.kind === "report")
      desk.set({ window: "nation", tab: "intelligence", intelligenceTab: "spies" });
    else if (line.tile !== null) commands.goTo(line.tile);
    else if (line.kind === "research") desk.set({ window: "nation", tab: "research" });
    else if (line.nation !== null) desk.set({ window: "diplomacy" });
    else desk.set({ window: "nation", tab: line.kind === "shortage" ? "resources" : "economy" });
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
  const latest = useOwn((view) => view.desk_scene.news.findLast(({ alert }) => alert));
  const urgent = useOwn((view) => latest !== undefined && isUrgent(view, latest));
  const id = latest?.id ?? 0;
  const [dismissed, dismiss] = useState(id);
  useEffect(() => {
    const timer = setTimeout(() => dismiss(id), ALERT_MS);
    return () => clearTimeout(timer);
  }, [id]);
  if (!latest || !urgent || id <= dismissed) return null;
  return (
    <div
      key={id}
      role="alert"
      className={`pointer-events-auto flex max-w-md animate-rise items-center overflow-hidden rounded-xl border-2 pr-1 shadow-float ${alertLook(latest)}`}
    >
      <NewsLine line={latest} />
      <IconButton icon={X} size="sm" label="Dismiss" onClick={() => dismiss(id)} />
    </div>
  );
}
