import { Eye } from "lucide-react";
import { counted } from "../../../shell";
import { useReadOnly } from "../actions";
import { useNetwork } from "../assets";
import { stationName } from "../map/network";
import { TownPrompt } from "../town/TownPrompt";
import { hiderIsMoving, nameOf, roundIsOver, useView } from "../view";
import { Discussion } from "./Discussion";
import { HiderPrompt } from "./HiderPrompt";
import { PromptCard } from "./PromptCard";
import { SeekerPrompt } from "./SeekerPrompt";

/** What the player should do next, or for an onlooker what is going on. */
export function Prompt() {
  const view = useView();
  const network = useNetwork();
  const readOnly = useReadOnly();
  if (roundIsOver(view)) return null;
  if (!readOnly && view.hiding) return <HiderPrompt hiding={view.hiding} />;
  if (view.discussion) return <Discussion discussion={view.discussion} />;
  if (!readOnly) return <SeekerPrompt />;
  if (view.endgame) return <TownPrompt />;
  const hider = nameOf(view, view.hider);
  const left = view.candidates
    ? `${counted(view.candidates.count, "station")} left`
    : "The hunt is on";
  return (
    <PromptCard
      icon={Eye}
      title={hiderIsMoving(view) ? `${hider} is looking for a hiding place` : left}
    >
      {view.move && <p>They played Move at {stationName(network, view.move.from_station)}.</p>}
      {view.open_question && <p>The seekers ask: {view.open_question.text}</p>}
    </PromptCard>
  );
}
