import { EyeOff, Search } from "lucide-react";
import type { CSSProperties } from "react";
import { useNow } from "../../../../shell";
import { useNetwork } from "../../assets";
import type { TownScene } from "../../generated";
import { roundIsOver, useView } from "../../view";
import { distance, line, spotPoint } from "../geometry";
import { placed } from "./TownMap";
import { type Footstep, nearestSpot, positionAt, splitWalk } from "./walks";

type Party = "hider" | "seekers";

/**
 * A figure within this many metres of a spot is drawn offset, so that it doesn't cover the spot.
 */
const STEPS_ASIDE = 110;

/** The walks that the viewer may see, and the time, fine enough to move a figure smoothly. */
function useWalks(): [walks: [Party, Footstep[]][], now: number] {
  const hider = useView((view) => view.hider_walk_scene ?? view.reveal_scene?.hider_walk);
  const seekers = useView((view) => view.seekers_walk_scene);
  const now = useNow(useNetwork().scale.time / 30);
  const walks: [Party, Footstep[]][] = [
    ["hider", hider ?? []],
    ["seekers", seekers ?? []],
  ];
  return [walks.filter(([, walk]) => walk.length > 0), now];
}

/** Each party's path so far, and as a dotted line the path ahead. */
export function Trails() {
  const [walks, now] = useWalks();
  const over = useView(roundIsOver);
  return walks.map(([party, walk]) => {
    const { behind, ahead } = splitWalk(walk, now);
    const backwards = line(ahead.reverse());
    return (
      <g key={party} data-party={party} className="hs-trail">
        <g opacity={over ? 1 : 0.5}>
          <path d={line(behind)} />
          <path d={line(behind)} />
        </g>
        {!over && (
          // The path is drawn backwards, so that its dots stay put as it gets shorter.
          <g strokeDasharray="0.1 9">
            <path d={backwards} />
            <path d={backwards} />
          </g>
        )}
      </g>
    );
  });
}

export function Figures({ town }: { town: TownScene }) {
  const [walks, now] = useWalks();
  const role = useView((view) => view.role);
  return walks.map(([party, walk]) => {
    const here = positionAt(walk, now);
    const nearest = nearestSpot(town, here);
    const away = distance(spotPoint(nearest), here);
    const aside = Math.max(0, 1 - away / STEPS_ASIDE) * (party === "hider" ? 1 : -1);
    const who = role && party.startsWith(role) ? "You" : `The ${party}`;
    const Icon = party === "hider" ? EyeOff : Search;
    return (
      <span
        key={party}
        role="img"
        aria-label={`${who}, ${away < 1 ? "at" : "near"} ${nearest.name}`}
        data-party={party}
        className="hs-figure"
        style={
          { ...placed(town, here), "--aside": aside, "--up": Math.abs(aside) } as CSSProperties
        }
      >
        <Icon aria-hidden className="size-[62%]" strokeWidth={2.75} />
      </span>
    );
  });
}
