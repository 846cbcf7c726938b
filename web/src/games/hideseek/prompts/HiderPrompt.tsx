import { Dices, EyeOff, Layers, MapPin, Tent, TrainFront, TriangleAlert } from "lucide-react";
import { Button, counted } from "../../../shell";
import { useNetwork } from "../assets";
import { DrawChoice } from "../cards/DrawChoice";
import { openPanel, selectStation, useWide } from "../focus";
import { clock } from "../format";
import type { HidingView } from "../generated";
import { stationName } from "../map/network";
import { useShownTown } from "../town/shown";
import { TownPrompt } from "../town/TownPrompt";
import { nameOf, useSession, useView } from "../view";
import { AnswerWindow } from "./AnswerWindow";
import { PromptCard } from "./PromptCard";
import { SkipAhead } from "./SkipAhead";

export function HiderPrompt({ hiding }: { hiding: HidingView }) {
  const open = useView((view) => view.open_question);
  const frozen = useView((view) => view.endgame !== null);
  const inTown = useShownTown() !== null;
  if (hiding.settle_by !== null) return <Running hiding={hiding} by={hiding.settle_by} />;
  // A draw comes before an open question: the next answer would end it, and it may offer a Veto.
  if (hiding.draw) {
    return (
      <DrawChoice
        key={hiding.draw.cards.map((card) => card.card_id).join()}
        draw={hiding.draw}
        hiding={hiding}
      />
    );
  }
  if (open && !hiding.releases_at_once) return <AnswerWindow question={open} hiding={hiding} />;
  if (inTown || frozen || hiding.spot?.chosen === false) return <TownPrompt />;
  return <Hidden hiding={hiding} />;
}

function Running({ hiding, by }: { hiding: HidingView; by: number }) {
  const session = useSession();
  const network = useNetwork();
  const left = useView((view) => view.move?.from_station ?? view.start_station);
  const moving = useView((view) => view.move !== null);
  const reachable = useView((view) => view.reachable_scene) ?? [];
  const here = stationName(network, hiding.station_id);
  const others = reachable.filter((id) => id !== left);
  const surprise = () => selectStation(others[Math.floor(Math.random() * others.length)] ?? null);
  const pick = (
    <Button icon={Dices} onClick={surprise}>
      Pick one for me
    </Button>
  );
  const settle = (label: string, variant?: "primary") => (
    <Button variant={variant} icon={Tent} onClick={() => session.call("settle_here", {})}>
      {label}
    </Button>
  );

  if (hiding.trip && hiding.trip.arrive > by) {
    const stuck = others.length === 0;
    const mayStay = hiding.aboard === null && others.some((id) => id === hiding.station_id);
    return (
      <PromptCard
        icon={TriangleAlert}
        title={`You won't be there by ${clock(by)}`}
        actions={
          <>
            {!stuck && pick}
            {mayStay && settle("Hide here")}
            <SkipAhead primary={stuck}>Skip ahead</SkipAhead>
          </>
        }
      >
        <p>
          {stuck
            ? "No other station is in reach either, so you will hide as far along as you get."
            : "Pick a green station instead, or you will hide as far along as you get."}
        </p>
      </PromptCard>
    );
  }
  if (hiding.trip) {
    return (
      <PromptCard
        icon={TrainFront}
        title="On your way"
        actions={<SkipAhead primary>Skip to the arrival</SkipAhead>}
      >
        <p>Nobody can see you. Pick another green station to change your plans.</p>
      </PromptCard>
    );
  }
  if (hiding.station_id !== left) {
    return (
      <PromptCard icon={Tent} title={`You are at ${here}`} actions={settle("Hide here", "primary")}>
        <p>
          Hide here and let the hunt {moving ? "go on" : "begin"}
          {reachable.length > 1 && ", or ride on to another green station"}.
        </p>
      </PromptCard>
    );
  }
  if (moving) {
    const stuck = others.length === 0;
    return (
      <PromptCard
        icon={MapPin}
        title={stuck ? "No train gets you away in time" : "Pick a green station to move to"}
        actions={
          <>
            {!stuck && pick}
            {settle("Stay here", stuck ? "primary" : undefined)}
          </>
        }
      >
        <p>
          The seekers know that you were at {here}.
          {!stuck &&
            ` You can reach ${counted(others.length, "other station")} by ${clock(by)}, or bluff and stay.`}
        </p>
      </PromptCard>
    );
  }
  if (others.length === 0) {
    return (
      <PromptCard
        icon={TrainFront}
        title="The last train in time has gone"
        actions={<SkipAhead primary>Skip ahead</SkipAhead>}
      >
        <p>A hiding place will be found for you at {clock(by)}.</p>
      </PromptCard>
    );
  }
  return (
    <PromptCard icon={MapPin} title="Pick a green station to hide at" actions={pick}>
      <p>
        From {here} you can reach {counted(others.length, "station")} by {clock(by)}. The best are
        slow to get to, with others like them nearby.
      </p>
    </PromptCard>
  );
}

function Hidden({ hiding }: { hiding: HidingView }) {
  const network = useNetwork();
  const wide = useWide();
  const count = useView((view) => view.candidates?.count);
  const debate = useView((view) =>
    view.discussion?.proposals
      .map(({ seat, text }) => `${nameOf(view, seat)} proposes “${text}”`)
      .join("\n"),
  );
  const playable = hiding.hand.filter((card) => card.playable).length;
  const cards = (
    <Button icon={Layers} onClick={() => openPanel("cards")}>
      Your cards
    </Button>
  );
  return (
    <PromptCard
      icon={EyeOff}
      title={`Hidden at ${stationName(network, hiding.station_id)}`}
      actions={
        <>
          {!wide && playable > 0 && cards}
          <SkipAhead primary>Skip ahead</SkipAhead>
        </>
      }
    >
      {hiding.trap && <p>Your Time Trap is set at {stationName(network, hiding.trap)}.</p>}
      {debate && <p className="whitespace-pre-line text-ink">{debate}</p>}
      <p hidden={Boolean(debate)}>
        {count === 1
          ? "The seekers know where you are."
          : count && `The seekers have ${count} stations left to choose from.`}{" "}
        {playable > 0 ? "Play a card, or skip ahead." : "Every minute counts for you."}
      </p>
    </PromptCard>
  );
}
