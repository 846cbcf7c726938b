import { useNow } from "../../../shell";
import type { TownScene } from "../generated";
import { roundIsOver, useView } from "../view";
import { ruledOutBy, shapeOf, sideOfTracks } from "./areas";
import { useWeighed } from "./preview";
import { disc, type Point, spotPoint } from "./shapes";
import { nearestSpot, positionAt } from "./walks";

/** Veils the ground that the answers have ruled out. */
export function RuledOut() {
  const log = useView((view) => view.questions_scene.log);
  const over = useView(roundIsOver);
  const areas = log.flatMap(({ town_overlay }) => (town_overlay ? [ruledOutBy(town_overlay)] : []));
  const paths = [...new Set(areas)].map((area) => <path key={area} d={area} />);
  return (
    <>
      {/* The group is see-through as a whole, so that ground ruled out twice is no darker. */}
      <g fillRule="evenodd" className="fill-(--veil)" opacity={over ? 0.35 : 0.68}>
        {paths}
      </g>
      <g className="fill-none stroke-(--out)" strokeWidth={5}>
        {paths}
      </g>
    </>
  );
}

/** Outlines the question that the player is weighing. */
export function Preview({ town }: { town: TownScene }) {
  const offer = useWeighed((weighed) => weighed.offer);
  const walk = useView((view) => view.seekers_walk_scene);
  const now = useNow(0.25);
  if (!offer || !walk) return null;
  const shape = offer.town_preview_scene
    ? shapeOf(offer.town_preview_scene)
    : fromTheMap(town, offer.question_id, positionAt(walk, now));
  return <path d={shape} className="hs-town-preview" />;
}

/** What would answer yes to a question that has no outline, because it is about the town itself. */
function fromTheMap(town: TownScene, question: string, here: Point): string {
  if (question === "matching_town_tracks") return sideOfTracks(town, here);
  const nearest = nearestSpot(town, here);
  return town.spots
    .filter(({ quarter, indoors }) =>
      question === "matching_town_quarter"
        ? quarter === nearest.quarter
        : question === "photo_town_overhead" && indoors,
    )
    .map((spot) => disc(spotPoint(spot), 110))
    .join("");
}
