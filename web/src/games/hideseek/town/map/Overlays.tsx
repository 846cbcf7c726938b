import { useNow } from "../../../../shell";
import type { TownScene } from "../../generated";
import { roundIsOver, useView } from "../../view";
import { disc, type Point, spotPoint } from "../geometry";
import { usePreviewedOffer } from "../preview";
import { ruledOutBy, shapeOf, sideOfTracks } from "./areas";
import { nearestSpot, positionAt } from "./walks";

/** Shades the areas that the answers have ruled out. */
export function RuledOut() {
  const log = useView((view) => view.questions_scene.log);
  const over = useView(roundIsOver);
  const areas = log.flatMap(({ town_overlay }) => (town_overlay ? [ruledOutBy(town_overlay)] : []));
  const paths = [...new Set(areas)].map((area) => <path key={area} d={area} />);
  return (
    <>
      {/* The opacity is on the group, so that an area ruled out twice is no darker. */}
      <g fillRule="evenodd" className="fill-(--veil)" opacity={over ? 0.35 : 0.68}>
        {paths}
      </g>
      <g className="fill-none stroke-(--out)" strokeWidth={5}>
        {paths}
      </g>
    </>
  );
}

/** Outlines the selected question, before it is asked. */
export function Preview({ town }: { town: TownScene }) {
  const offer = usePreviewedOffer((previewed) => previewed.offer);
  const walk = useView((view) => view.seekers_walk_scene);
  const now = useNow(0.25);
  if (!offer || !walk) return null;
  const shape = offer.town_preview_scene
    ? shapeOf(offer.town_preview_scene)
    : areaFromTown(town, offer.question_id, positionAt(walk, now));
  return <path d={shape} className="hs-town-preview" />;
}

/** The area that would answer yes, for questions about the town itself, which have no outline. */
function areaFromTown(town: TownScene, question: string, here: Point): string {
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
