import { Thermometer } from "lucide-react";
import { Notice } from "../../../shell";
import { Curse } from "../cards/Curse";
import { TripBanner } from "../stations/TripBanner";
import { hiderIsMoving, nameOf, useView } from "../view";

/** What is in progress: a trip, a curse and a running thermometer. */
export function Notices() {
  const view = useView();
  const hiders = view.hiding && hiderIsMoving(view);
  const party = hiders ? view.hiding : view.seekers;
  const ours = view.role === (hiders ? "hider" : "seeker");
  const whose = hiders ? nameOf(view, view.hider) : "Seekers";
  return (
    <>
      {party?.trip && (
        <TripBanner
          trip={party.trip}
          aboard={party.aboard !== null}
          whose={ours ? undefined : whose}
        />
      )}
      {view.curse && <Curse curse={view.curse} />}
      {view.thermometer && (
        <Notice tone="info" icon={Thermometer} className="py-1.5 shadow-card">
          {view.thermometer.text}
        </Notice>
      )}
    </>
  );
}
