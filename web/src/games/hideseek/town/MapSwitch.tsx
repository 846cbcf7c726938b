import { MapPinned, TrainTrack } from "lucide-react";
import { Button } from "../../../shell";
import { useWide } from "../focus";
import { showMap, useShownTown, useTown } from "./shown";

/** Switches between the rail map and the town. Both use one button, so it keeps the focus. */
export function MapSwitch() {
  const wide = useWide();
  const known = useTown() !== null;
  const inTown = useShownTown() !== null;
  if (!known) return null;
  return (
    <Button
      icon={inTown ? TrainTrack : MapPinned}
      className={`pointer-events-auto shrink-0 px-3! shadow-card ${inTown ? "absolute top-0 right-0" : ""}`}
      onClick={() => showMap(inTown ? "rail" : "town")}
    >
      <span className={inTown && !wide ? "sr-only" : ""}>{inTown ? "Rail map" : "Town"}</span>
    </Button>
  );
}
