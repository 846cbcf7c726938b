import {
  Footprints,
  Hourglass,
  MapPin,
  MessageCircleQuestion,
  Timer,
  TrainFront,
} from "lucide-react";

import { Button, counted } from "../../../shell";
import { useAlone, usePropose } from "../actions";
import { useNetwork } from "../assets";
import { openPanel, selectStation, useFocus, useWide } from "../focus";
import { clock, duration } from "../format";
import { useLookup } from "../lookup";
import { stationName } from "../map/network";
import { TownPrompt } from "../town/TownPrompt";
import { hiderIsMoving, nameOf, useView } from "../view";
import { HeadStart } from "./HeadStart";
import { NextQuestion } from "./NextQuestion";
import { PromptCard } from "./PromptCard";
import { SkipAhead } from "./SkipAhead";

/** With this many candidates or fewer, the prompt suggests travelling instead of asking. */
const FEW = 3;

export function SeekerPrompt() {
  const view = useView();
  const { seekers, candidates, open_question: open } = view;
  const hider = nameOf(view, view.hider);
  const { categories } = view.questions_scene;
  const count = candidates?.count ?? Number.POSITIVE_INFINITY;
  const canAsk = count > 1 && categories.some(({ available }) => available);

  if (hiderIsMoving(view)) return <HeadStart />;
  if (open) {
    return (
      <PromptCard icon={MessageCircleQuestion} title={`Waiting for ${hider}'s answer`}>
        <p>{open.text}</p>
      </PromptCard>
    );
  }
  if (seekers.stalled_until !== undefined) {
    return (
      <PromptCard
        icon={Timer}
        title={`You lose your turn until ${clock(seekers.stalled_until)}`}
        actions={<SkipAhead primary>Skip ahead</SkipAhead>}
      />
    );
  }
  if (view.endgame) return <TownPrompt />;
  if (canAsk && (count > FEW || seekers.trip)) return <AskNow />;
  if (seekers.trip) {
    const heading = view.candidates_scene?.includes(seekers.trip.destination_id) ?? true;
    const [leg] = seekers.trip.legs;
    const progress =
      leg?.train_id && !seekers.aboard
        ? `Your train leaves at ${clock(leg.depart)}`
        : "On your way";
    return (
      <PromptCard
        icon={TrainFront}
        title={heading ? progress : "The hider is not where you are heading"}
        actions={
          <>
            {!heading && <Nearest />}
            <SkipAhead primary={heading}>Skip ahead</SkipAhead>
          </>
        }
      >
        <p>{count > 1 && <NextQuestion />} Pick any station to change your plans.</p>
      </PromptCard>
    );
  }
  const title =
    count === 1
      ? "Only one station is left"
      : count <= FEW
        ? `Only ${count} stations are left`
        : `${candidates ? `${count} stations left. ` : ""}Travel or wait`;
  return (
    <PromptCard
      icon={MapPin}
      title={title}
      actions={
        <>
          <Nearest />
          <LiftCurse />
          {count > 1 && !canAsk && <Wait />}
          {!canAsk && (count > 1 || view.curse) && <SkipAhead>Skip ahead</SkipAhead>}
        </>
      }
    >
      <p>
        {count > 1 && <NextQuestion />} Pick {candidates ? "a green" : "a"} station and go there:
        {view.rules_scene.endgame
          ? " getting off at the hider's begins the end game."
          : " you find the hider by getting off at theirs."}
      </p>
    </PromptCard>
  );
}

/** A button that selects the station where a Detour or a Reverse is lifted. */
function LiftCurse() {
  const network = useNetwork();
  const curse = useView((view) => view.curse);
  const target = curse?.kind === "detour" || curse?.kind === "reverse" ? curse.target : null;
  if (!target) return null;
  return (
    <Button icon={Footprints} onClick={() => selectStation(target)}>
      Lift the curse at {stationName(network, target)}
    </Button>
  );
}

function AskNow() {
  const wide = useWide();
  const pickerVisible = useFocus(({ panel }) => wide && (panel ?? "ask") === "ask");
  const count = useView((view) => view.candidates?.count);
  const riding = useView((view) => view.seekers.trip !== null);
  const waiting = useView((view) => view.seekers.waiting_until !== undefined);
  const ask = (
    <Button variant="primary" icon={MessageCircleQuestion} onClick={() => openPanel("ask")}>
      Choose a question
    </Button>
  );
  return (
    <PromptCard
      icon={MessageCircleQuestion}
      title={count ? `${counted(count, "station")} left. Ask a question` : "Ask a question"}
      actions={
        <>
          {!pickerVisible && ask}
          {(riding || waiting) && <SkipAhead>Skip ahead</SkipAhead>}
        </>
      }
    >
      <p>
        {pickerVisible && "Choose one from the list on the right. "}
        {count
          ? "The hider is at one of the green stations, and each answer rules some out."
          : "The hider must answer truthfully."}{" "}
        {!riding && "Or pick a station to travel to."}
      </p>
    </PromptCard>
  );
}

function Wait() {
  const propose = usePropose();
  const alone = useAlone();
  const waiting = useView((view) => view.seekers.waiting_until !== undefined);
  const minutes = useView((view) => Math.max(1, Math.round(view.rules_scene.cooldown_minutes / 2)));
  if (waiting) return null;
  return (
    <Button icon={Hourglass} onClick={() => propose?.({ type: "wait", minutes })}>
      {alone ? `Wait ${duration(minutes)}` : "Propose to wait"}
    </Button>
  );
}

/** Buttons for the candidates that the seekers can reach soonest. */
function Nearest() {
  const count = useView((view) => view.candidates?.count ?? 0);
  const limit = count <= FEW ? FEW : 1;
  const nearest =
    useLookup("get_candidates", count ? { limit } : null, String(count)).result?.candidates ?? [];
  return nearest.map(({ station_id, name }, place) => (
    <Button
      key={station_id}
      variant={place === 0 ? "primary" : "secondary"}
      icon={MapPin}
      onClick={() => selectStation(station_id)}
    >
      {count > FEW ? `Nearest: ${name}` : count === 1 ? `Go to ${name}` : name}
    </Button>
  ));
}
