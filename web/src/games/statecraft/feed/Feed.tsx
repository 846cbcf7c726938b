import { X } from "lucide-react";
import { IconButton } from "../../../shell";
import { useCommands } from "../commands";
import { Timeline } from "../ending/Timeline";
import { useView } from "../session";
import { useUi, useUiState } from "../uiState";
import { Chat } from "./Chat";
import { NewsList } from "./News";

export function Feed() {
  const ui = useUi();
  const commands = useCommands();
  const feed = useUiState((state) => state.feed);
  const hasNews = useView((view) => view.desk_scene !== undefined);
  const secrets = useView((view) => view.timeline_scene);
  if (!feed || (feed === "news" && !hasNews && !secrets)) return null;
  const title = feed === "chat" ? "Chat" : hasNews ? "News" : "Secrets";
  return (
    <section
      aria-label={title}
      className={`card pointer-events-auto flex min-h-0 w-full flex-col overflow-hidden narrow:rounded-b-none ${feed === "chat" ? "h-104 max-h-full" : hasNews ? "max-h-full wide:max-h-64 short:max-h-full" : "max-h-full"}`}
    >
      <div className="flex items-center justify-between border-b py-0.5 pr-1 pl-3 short:py-0">
        <h2 className="eyebrow">{title}</h2>
        <IconButton
          icon={X}
          size="sm"
          label={`Close ${title.toLowerCase()}`}
          onClick={() => ui.set({ feed: null })}
        />
      </div>
      {feed === "chat" ? (
        <div className="min-h-0 flex-1">
          <Chat />
        </div>
      ) : (
        <div tabIndex={0} className="relative min-h-0 overflow-y-auto -outline-offset-2">
          {hasNews ? (
            <NewsList />
          ) : (
            <div className="p-3">
              <Timeline secrets={secrets?.slice(-12).reverse() ?? []} onVisit={commands.goTo} />
            </div>
          )}
        </div>
      )}
    </section>
  );
}
