import { useEffect } from "react";
import { Button, Loading, Notice, type Tone, toast, useGameEvent } from "../../shell";
import { AtlasContext, useMatchAtlas } from "./assets";
import { resetFocus } from "./focus";
import { Layout } from "./layout/Layout";
import { useSession, useView } from "./view";
import "./hideseek.css";

/** The events that are shown as toasts, because nothing else on the screen shows them. */
const TOASTS: Record<string, Tone> = {
  storm: "warn",
  strike: "warn",
  failed: "warn",
  declined: "info",
  rerouted: "warn",
  randomize: "warn",
  move: "warn",
  trap: "good",
  searched: "info",
};

export function Screen() {
  const session = useSession();
  const [atlas, retry] = useMatchAtlas();
  const roundAndPhase = useView((view) => `${view.round} ${view.phase}`);
  useEffect(() => resetFocus, [roundAndPhase]);
  useGameEvent(({ kind, text, data }) => {
    const { role, phase, hiding, seekers } = session.store.getState().view;
    const tone = data.deadlock ? "info" : TOASTS[kind];
    const ownCard = role === "hider" && (kind === "move" || kind === "randomize");
    const onBanner = [hiding, seekers].some((party) => party?.trip?.notice === text);
    if (tone && !ownCard && !onBanner) toast(text, tone);
    if (kind === "arrived" && role === "seeker" && phase === "seeking")
      toast(`${text} The hider is not here.`);
  });

  if (atlas === null) return <Loading label="Laying the tracks" />;
  if (typeof atlas === "string") {
    return (
      <div className="grid h-full place-content-center gap-3 p-4">
        <Notice tone="bad" className="max-w-lg">
          The map could not be loaded. {atlas}
        </Notice>
        <Button onClick={retry}>Try again</Button>
      </div>
    );
  }
  return (
    <AtlasContext value={atlas}>
      <Layout />
    </AtlasContext>
  );
}
