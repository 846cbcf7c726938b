import { Footprints } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { selectSpot, useFocus } from "../focus";
import type { TownScene } from "../generated";
import { roundIsOver, useView } from "../view";
import { useFit } from "./map/fit";
import { Preview, RuledOut } from "./map/Overlays";
import { TownMap } from "./map/TownMap";
import { Figures, Trails } from "./map/Walkers";
import { stateOf } from "./spots";

const ANNOUNCED_MS = 3500;

/** The town view, which is shown instead of the rail map. */
export function TownView({ town }: { town: TownScene }) {
  const view = useView();
  const selected = useFocus((focus) => focus.spot);
  const container = useRef<HTMLDivElement>(null);
  const square = useFit(container, roundIsOver(view));
  return (
    <div ref={container} className="absolute inset-0 isolate overflow-hidden bg-page">
      {square && (
        <div
          className="absolute transition-all duration-200"
          style={{ left: square.left, top: square.top, width: square.size, height: square.size }}
        >
          <TownMap
            town={town}
            size={square.size}
            stateOf={(spot) => stateOf(view, spot)}
            selected={selected}
            onSelect={selectSpot}
            ground={
              <>
                <RuledOut />
                <Preview town={town} />
                <Trails />
              </>
            }
          >
            <Figures town={town} />
          </TownMap>
          {view.phase === "endgame" && <Announcement town={town} />}
        </div>
      )}
    </div>
  );
}

/** Briefly announces the end game, unless a spot has been searched. Any selection dismisses it. */
function Announcement({ town }: { town: TownScene }) {
  const { endgame, role, hider, players } = useView();
  const [shown, setShown] = useState(endgame?.searched.length === 0);
  useEffect(() => {
    const timer = setTimeout(() => setShown(false), ANNOUNCED_MS);
    return () => clearTimeout(timer);
  }, []);
  const acting = useFocus(({ panel, spot }) => panel !== null || spot !== null);
  if (acting && shown) setShown(false);
  if (!shown) return null;
  return (
    <div
      role="alert"
      className="sign pointer-events-none absolute inset-x-2 top-1/2 z-10 mx-auto flex max-w-sm -translate-y-1/2 items-center gap-3 rounded-2xl border-2 border-lamp p-4 shadow-float"
    >
      <Footprints aria-hidden className="size-11 shrink-0 text-lamp" strokeWidth={1.6} />
      <p className="min-w-0 break-words text-sm">
        <span className="block font-display text-3xl text-lamp">End game!</span>
        {role === "hider"
          ? `The seekers got off at ${town.name}. You can't move any more.`
          : `${players[hider]?.name} is hiding in ${town.name}, and can't move any more.`}
      </p>
    </div>
  );
}
