import {
  FlaskConical,
  Handshake,
  Landmark,
  type LucideIcon,
  MessageSquare,
  Newspaper,
  VenetianMask,
} from "lucide-react";
import { useState } from "react";
import { diplomacyAt } from "../diplomacy/pages";
import { chargesWaiting, offersWaiting } from "../diplomacy/relations";
import { chatOf, placeInChat } from "../feed/Chat";
import { useSeat, useView } from "../session";
import { fitsTwoPanels, type NationTab, useUi, useUiState } from "../uiState";

export function Dock() {
  const ui = useUi();
  const seat = useSeat();
  const feed = useUiState((state) => state.feed);
  const news = useView((view) => view.desk_scene?.news);
  const allSeeing = useView((view) => view.timeline_scene !== undefined);
  const chat = useView(chatOf);
  const offers = useView(offersWaiting);
  const charges = useView(chargesWaiting);
  const unreadNews = useUnread(news ?? [], ({ id }) => id, feed === "news").length;
  const unreadChat = useUnread(chat, placeInChat, feed === "chat").filter(
    ({ sender }) => sender !== seat,
  ).length;

  const open = (tab: NationTab) => () => ui.set({ window: "nation", tab });
  const toggle = (wanted: "news" | "chat") => () =>
    ui.set({
      feed: feed === wanted ? null : wanted,
      ...(!fitsTwoPanels() && { selection: null, aim: null, plan: null }),
    });
  return (
    <nav
      aria-label="Government"
      className="sign z-10 flex justify-center p-1 wide:absolute wide:right-3 wide:bottom-3 @min-[76rem]:right-1/2! @min-[76rem]:translate-x-1/2 wide:rounded-2xl wide:shadow-float short:static short:translate-none! short:flex-col short:rounded-none short:p-0.5 short:shadow-none"
    >
      {news && (
        <>
          <DockButton icon={Landmark} label="Nation" onClick={open("economy")} />
          <DockButton icon={FlaskConical} label="Research" onClick={open("research")} />
          <DockButton
            icon={VenetianMask}
            label="Intelligence"
            onClick={() =>
              ui.set({ window: "nation", tab: "intelligence", intelligenceTab: "spies" })
            }
          />
        </>
      )}
      <DockButton
        icon={Handshake}
        label="Diplomacy"
        count={offers + charges}
        onClick={() => ui.set(diplomacyAt("nations"))}
      />
      {(news || allSeeing) && (
        <DockButton
          icon={Newspaper}
          label={news ? "News" : "Secrets"}
          count={unreadNews}
          pressed={feed === "news"}
          onClick={toggle("news")}
        />
      )}
      <DockButton
        icon={MessageSquare}
        label="Chat"
        count={unreadChat}
        pressed={feed === "chat"}
        onClick={toggle("chat")}
      />
    </nav>
  );
}

/** The lines added since the list was last visible. `place` must increase along the list. */
function useUnread<T>(lines: readonly T[], place: (line: T) => number, inSight: boolean) {
  const last = Math.max(-1, ...lines.map(place));
  const [read, setRead] = useState(last);
  // Rewinding a replay removes lines. They count as unread again when they reappear.
  if (inSight ? read !== last : read > last) setRead(last);
  return lines.filter((line) => place(line) > read);
}

function DockButton({
  icon: Icon,
  label,
  count,
  pressed,
  onClick,
}: {
  icon: LucideIcon;
  label: string;
  count?: number;
  pressed?: boolean;
  onClick(): void;
}) {
  return (
    <button
      type="button"
      aria-pressed={pressed}
      onClick={onClick}
      className="relative grid flex-auto justify-items-center gap-0.5 rounded-xl px-1 py-1.5 font-semibold text-[11px] -outline-offset-2 hover:bg-ink/10 aria-pressed:text-accent wide:px-1.5 @4xl:w-19 @4xl:text-xs short:content-center short:gap-0 short:px-1 short:py-0 short:leading-tight"
    >
      <Icon aria-hidden className="size-5.5 short:size-4.5" />
      {label}
      {count ? (
        <span className="absolute top-0 left-1/2 ml-1.5 min-w-4.5 rounded-full bg-lamp px-1 text-[11px] text-on-lamp leading-4.5">
          {count > 9 ? "9+" : count}
          <span className="sr-only"> new</span>
        </span>
      ) : null}
    </button>
  );
}
