import { MapPinned, TrainTrack } from "lucide-react";
import { Button } from "../../../shell";
import { useDesk } from "../focus";
import { showMap, useShownTown, useTown } from "./shown";

/** Swaps the rail map and the town. It is one button in both, so that it keeps the focus. */
export function MapSwitch() {
  const desk = useDesk();
  const known = useTown() !== null;
  const inTown = useShownTown() !== null;
  if (!known) return null;
  return (
    <Button
      icon={inTown ? TrainTrack : MapPinned}
      className={`pointer-events-auto shrink-0 px-3! shadow-card ${inTown ? "absolute top-0 right-0" : ""}`}
      onClick={() => showMap(inTown ? "rail" : "town")}
    >
      <span className={inTown && !desk ? "sr-only" : ""}>{inTown ? "Rail map" : "Town"}</span>
    </Button>
  );
}
