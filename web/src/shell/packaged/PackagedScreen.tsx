import { useEffect, useEffectEvent, useRef, useState } from "react";
import { GeneratedScreen } from "../generated/GeneratedScreen";
import { ScreenFrame } from "../generated/ScreenFrame";
import { useGameDetails } from "../server/fetched";
import { useGameInfo, useSession, useSessionState } from "../session/hooks";
import { Button } from "../ui/Button";
import { Loading, Notice } from "../ui/status";
import { runScreen } from "./run";

/** A browser caches a module for the life of the page, even one that failed. A new URL avoids it. */
let retries = 0;

/**
 * The screen of a game that is not built into the web app: the module in its package, or the
 * generated screen if it has none or the module fails.
 */
export function PackagedScreen() {
  const id = useSessionState((state) => state.room.game);
  // A replay starts before the game's description has arrived, and the server may lack the game.
  const known = useGameInfo();
  const { data, error } = useGameDetails(known ? undefined : id);
  const game = known ?? data;
  const [failure, setFailure] = useState<string>();

  function retry(): void {
    retries += 1;
    setFailure(undefined);
  }

  if (!game && !error) return <Loading />;
  if (!game?.screen) return <GeneratedScreen />;
  if (failure === undefined)
    return (
      <ModuleScreen
        url={retries ? `${game.screen}?retry=${retries}` : game.screen}
        // One fault can cause others, so the first is the one to show.
        onFailure={(cause) => setFailure((first) => first ?? cause)}
      />
    );
  return (
    <GeneratedScreen>
      <Notice tone="bad">
        <p>This game's own screen is not working, so you have the basic one. {failure}</p>
        <Button size="sm" className="mt-2" onClick={retry}>
          Try again
        </Button>
      </Notice>
    </GeneratedScreen>
  );
}

function ModuleScreen({ url, onFailure }: { url: string; onFailure(cause: string): void }) {
  const session = useSession();
  const container = useRef<HTMLDivElement>(null);
  const [loading, setLoading] = useState(true);
  const fail = useEffectEvent(onFailure);

  useEffect(() => {
    if (!container.current) return;
    const running = new AbortController();
    const { signal } = running;
    runScreen({ url, container: container.current, session, signal, onFailure: fail }).then(() =>
      setLoading(false),
    );
    return () => running.abort();
  }, [url, session]);

  return (
    <ScreenFrame>
      {loading && <Loading />}
      {/* Containment keeps even a fixed element of the screen from covering the header. */}
      <div ref={container} className="absolute inset-0 overflow-auto [contain:strict]" />
    </ScreenFrame>
  );
}
