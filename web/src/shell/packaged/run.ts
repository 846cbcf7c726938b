/** Runs a package's screen: mounts it in a shadow root, and passes it the session's changes. */

import { seatName } from "../format";
import type { Session } from "../session/session";
import { useTheme } from "../theme";
import { loadScreen } from "./load";
import type { Screen, ScreenModule, State } from "./screen";

interface Run {
  url: string;
  container: HTMLElement;
  session: Session;
  /** Aborting it unmounts the screen. */
  signal: AbortSignal;
  onFailure(cause: string): void;
}

/** Resolves once the screen is mounted, or has failed to mount. */
export async function runScreen(run: Run): Promise<void> {
  try {
    const module = await loadScreen(run.url);
    if (!run.signal.aborted) mountScreen(module, run);
  } catch (error) {
    if (!run.signal.aborted) run.onFailure((error as Error).message);
  }
}

function mountScreen(module: ScreenModule, run: Run): void {
  const { container, session, signal } = run;
  const onAbort = (cleanUp: () => void) => signal.addEventListener("abort", cleanUp);

  /** The screen's exceptions must not reach the session, which would reconnect because of them. */
  function guarded<R>(name: string, callScreen: () => R): R | undefined {
    try {
      return callScreen();
    } catch (error) {
      console.error(error);
      run.onFailure(`Its ${name} function threw ${error}`);
    }
  }

  const shadowHost = container.appendChild(document.createElement("div"));
  const element = document.createElement("div");
  shadowHost.style.height = element.style.height = "100%";
  shadowHost.attachShadow({ mode: "open" }).append(element);
  reportUncaughtErrors(run);

  const screen: Screen | undefined = guarded("mount", () =>
    module.mount(element, {
      call: (tool, args = {}) => session.call(tool, args),
      now: () => session.now(),
    }),
  );
  onAbort(() => {
    guarded("unmount", () => screen?.unmount?.());
    shadowHost.remove();
  });
  if (typeof screen?.update !== "function")
    throw new Error("Its mount function did not return an object with an update function.");

  const update = () => guarded("update", () => screen.update(stateOf(session)));
  onAbort(session.store.subscribe(update));
  onAbort(useTheme.subscribe(update));
  onAbort(
    session.onEvent((event) => guarded("onEvent", () => screen.onEvent?.(structuredClone(event)))),
  );
  session.restoreEvents();
  update();
}

/** Errors in the screen's own handlers and timers reach only the window. */
function reportUncaughtErrors({ url, signal, onFailure }: Run): void {
  function report(error: unknown, source: unknown): void {
    if (String(source).includes(url)) onFailure(`It threw ${error}`);
  }
  addEventListener("error", ({ error, filename }) => report(error, filename), { signal });
  addEventListener("unhandledrejection", ({ reason }) => report(reason, reason?.stack), { signal });
}

/** It is a copy, because later patches would corrupt a view that the screen had changed. */
function stateOf(session: Session): State {
  const { view, seat, room, events, readOnly } = session.store.getState();
  const { seats, outcome } = room;
  return structuredClone({
    view,
    seat,
    players: seats.map((_, index) => ({ name: seatName(seats, index) })),
    events: [...events],
    canAct: !readOnly,
    outcome: outcome && { scores: outcome.scores, ranks: outcome.ranks },
    theme: useTheme.getState(),
  });
}
