import { Footprints, Search, Tent, X } from "lucide-react";
import { useEffect, useRef } from "react";
import { Button, IconButton, toast } from "../../../shell";
import { useAlone, usePropose, useReadOnly } from "../actions";
import { selectSpot, useFocus } from "../focus";
import { duration } from "../format";
import type { SpotScene, SpotView, TownScene } from "../generated";
import { TryPlace } from "../team/Requests";
import { roundIsOver, useSession, useView } from "../view";
import { pictogramOf } from "./map/pictograms";
import { factsOf, STATE_WORDS } from "./map/TownMap";
import { showMap } from "./shown";
import { stateOf, useWalkingTimes } from "./spots";

/** The spot that was tapped, with what the player can do there. */
export function SpotCard({ town }: { town: TownScene }) {
  const id = useFocus((focus) => focus.spot);
  const spot = town.spots.find((each) => each.id === id);
  return spot && <Card key={spot.id} spot={spot} />;
}

function Card({ spot }: { spot: SpotScene }) {
  const view = useView();
  const readOnly = useReadOnly();
  const card = useRef<HTMLElement>(null);
  useEffect(() => card.current?.focus({ preventScroll: true }), []);
  const Icon = pictogramOf(spot.id);
  const own = !readOnly && !view.endgame && !roundIsOver(view) && view.hiding?.spot;

  function close() {
    selectSpot(null);
    document.querySelector<HTMLElement>(`[data-spot="${spot.id}"]`)?.focus();
  }

  return (
    <section
      ref={card}
      tabIndex={-1}
      aria-label={`Spot ${spot.name}`}
      onKeyDown={(event) => event.key === "Escape" && close()}
      className="card pointer-events-auto shrink-0 overflow-hidden shadow-float outline-none dark:border-edge"
    >
      <div className="sign flex items-center gap-2.5 py-1 pr-1.5 pl-3">
        <Icon aria-hidden className="size-7 shrink-0 text-lamp" />
        <div className="min-w-0 flex-1">
          <h2 className="truncate font-display text-lg leading-tight">{spot.name}</h2>
          <p className="text-muted text-xs first-letter:uppercase">
            {[STATE_WORDS[stateOf(view, spot)], ...factsOf(spot)].filter(Boolean).join(" · ")}
          </p>
        </div>
        <IconButton icon={X} label="Close" onClick={close} />
      </div>
      <div className="flex flex-wrap gap-1.5 p-2.5 *:grow empty:hidden">
        {own ? <Hide spot={spot} own={own} /> : <Seek spot={spot} />}
      </div>
    </section>
  );
}

function Hide({ spot, own }: { spot: SpotScene; own: SpotView }) {
  const session = useSession();
  const cards = useView((view) => view.rules_scene.economy === "cards");
  const walk = useWalkingTimes()?.find(({ spot_id }) => spot_id === spot.id)?.walk_minutes;
  async function choose() {
    if (!(await session.call("choose_spot", { spot_id: spot.id }))) return;
    if (own.chosen) return selectSpot(null);
    showMap("rail");
    toast(`Your spot: ${spot.name}. Open the town to walk to another.`, "good");
  }
  const busy = cards
    ? "You draw one more card for each answer here, but seekers search busy spots first."
    : "Seekers search busy spots first.";
  return (
    <>
      <p className="w-full text-muted text-sm leading-snug">
        {spot.busy
          ? busy
          : `A quiet spot: ${cards ? "no extra card, but " : ""}a longer walk for the seekers.`}
      </p>
      {own.chosen && own.spot_id === spot.id ? (
        <p className="font-semibold text-sm">This is your spot.</p>
      ) : (
        <Button variant="primary" icon={own.chosen ? Footprints : Tent} onClick={choose}>
          {own.chosen ? `Walk there${walk ? `, ${duration(walk)}` : ""}` : "Hide at this spot"}
        </Button>
      )}
    </>
  );
}

function Seek({ spot }: { spot: SpotScene }) {
  const propose = usePropose();
  const alone = useAlone();
  const endgame = useView((view) => view.endgame);
  const searching = useView((view) => view.rules_scene.search_minutes);
  const times = useWalkingTimes();
  if (!propose || !endgame) return null;
  const walk = times?.find(({ spot_id }) => spot_id === spot.id)?.walk_minutes;
  const heading = endgame.goal === spot.id;
  const open = !endgame.searched.includes(spot.id) && !(heading && endgame.searching);
  const worthIt = endgame.spots_left?.includes(spot.id) ?? true;
  const taking = (minutes: number) => (times ? `, ${duration(minutes)}` : "");
  return (
    <>
      {open && (
        <Button
          variant={worthIt ? "primary" : "secondary"}
          icon={Search}
          className="px-2!"
          onClick={() => propose({ type: "search", spot_id: spot.id })}
        >
          Search{taking((walk ?? 0) + searching)}
        </Button>
      )}
      {walk !== 0 && !heading && (
        <Button
          icon={Footprints}
          className="px-2!"
          onClick={() => propose({ type: "walk", spot_id: spot.id })}
        >
          Walk{taking(walk ?? 0)}
        </Button>
      )}
      {heading && <p className="self-center text-muted text-sm">This is your plan now.</p>}
      {!alone && open && <TryPlace id={spot.id} name={spot.name} />}
    </>
  );
}
