import {
  Dices,
  Eye,
  EyeOff,
  Footprints,
  Layers,
  MapPin,
  MessageCircleQuestion,
  Search,
} from "lucide-react";
import { Button, counted, useTimeLeft } from "../../../shell";
import { useReadOnly } from "../actions";
import { openPanel, selectSpot, useFocus, useWide } from "../focus";
import { clock } from "../format";
import type { EndGameView, HidingView, SpotView, TownScene } from "../generated";
import { NextQuestion } from "../prompts/NextQuestion";
import { PromptCard } from "../prompts/PromptCard";
import { SkipAhead } from "../prompts/SkipAhead";
import { nameOf, useView } from "../view";
import { showMap, useTown } from "./shown";
import { spotName, useWalkingTimes } from "./spots";

/** What to do next in town, or for an onlooker what is going on there. */
export function TownPrompt() {
  const town = useTown();
  const { hiding, endgame } = useView();
  const readOnly = useReadOnly();
  if (!town) return null;
  if (!readOnly && hiding?.spot) {
    if (!endgame && !hiding.spot.chosen) return <PickSpot town={town} spot={hiding.spot} />;
    return <AtSpot town={town} hiding={hiding} spot={hiding.spot} />;
  }
  if (!endgame) return null;
  return readOnly ? (
    <Spectating town={town} endgame={endgame} />
  ) : (
    <Searching town={town} endgame={endgame} />
  );
}

function pickSpot(id: string | undefined): void {
  showMap("town");
  selectSpot(id ?? null);
}

function spotsLeft({ spots_left: left, searched }: EndGameView): string {
  return left
    ? `${counted(left.length, "spot")} left`
    : `${counted(searched.length, "spot")} searched`;
}

/** The seekers' plan, such as "Searching Park until 14:20". Null while they have none. */
function usePlan(town: TownScene, endgame: EndGameView | null): string | null {
  const arrive = useView((view) => view.seekers_walk_scene?.at(-1)?.[0] ?? 0);
  const walking = useTimeLeft(arrive) > 0;
  if (!endgame?.goal || endgame.done_at === null) return null;
  const [name, done] = [spotName(town, endgame.goal), clock(endgame.done_at)];
  if (!endgame.searching) return `Walking to ${name} until ${done}`;
  return walking ? `Going to search ${name}` : `Searching ${name} until ${done}`;
}

/** The seekers' plan as a sentence, for the hider and spectators. */
function reported(plan: string | null): string {
  const doing = plan?.replace(/^./, (first) => first.toLowerCase());
  return `The seekers are ${doing ?? "deciding where to look"}.`;
}

function PickSpot({ town, spot }: { town: TownScene; spot: SpotView }) {
  const cards = useView((view) => view.rules_scene.economy === "cards");
  const surprise = () => pickSpot(town.spots[Math.floor(Math.random() * town.spots.length)]?.id);
  return (
    <PromptCard
      icon={MapPin}
      title={`Pick your spot in ${town.name}`}
      actions={
        <>
          <Button icon={Dices} onClick={surprise}>
            Pick one for me
          </Button>
          <SkipAhead>Skip ahead</SkipAhead>
        </>
      }
    >
      <p>
        {cards
          ? "The four busy spots, marked with people, draw one more card for each answer, but are searched first."
          : "The four busy spots, marked with people, are searched first."}{" "}
        Until you pick, you are at {spot.name}.
      </p>
    </PromptCard>
  );
}

function AtSpot({ town, hiding, spot }: { town: TownScene; hiding: HidingView; spot: SpotView }) {
  const wide = useWide();
  const endgame = useView((view) => view.endgame);
  const plan = usePlan(town, endgame);
  const walking = useTimeLeft(spot.arrive) > 0 && !endgame;
  const playable = hiding.hand.some((card) => card.playable);
  const title = walking
    ? `Walking to ${spot.name} until ${clock(spot.arrive)}`
    : `Your spot: ${spot.name}`;
  return (
    <PromptCard
      icon={walking ? Footprints : EyeOff}
      title={endgame ? `End game: keep still at ${spot.name}` : title}
      actions={
        <>
          {!wide && playable && (
            <Button icon={Layers} onClick={() => openPanel("cards")}>
              Your cards
            </Button>
          )}
          <SkipAhead primary>Skip ahead</SkipAhead>
        </>
      }
    >
      {endgame ? (
        <p>
          {spotsLeft(endgame)}. {reported(plan)}
        </p>
      ) : (
        <p>
          {walking
            ? "If the seekers get off here first, you duck into the nearest spot."
            : "Pick another spot to walk there, until the seekers get off at this station."}
        </p>
      )}
    </PromptCard>
  );
}

function Spectating({ town, endgame }: { town: TownScene; endgame: EndGameView }) {
  const plan = usePlan(town, endgame);
  const asked = useView((view) => view.open_question?.text);
  return (
    <PromptCard icon={Eye} title={`End game in ${town.name}: ${spotsLeft(endgame)}`}>
      <p>{asked ? `The seekers ask: ${asked}` : reported(plan)}</p>
    </PromptCard>
  );
}

function Searching({ town, endgame }: { town: TownScene; endgame: EndGameView }) {
  const view = useView();
  const wide = useWide();
  const plan = usePlan(town, endgame);
  const pickerVisible = useFocus(({ panel }) => wide && (panel ?? "ask") === "ask");
  const { spots_left: left, searched, goal } = endgame;
  const possible = (id: string) => left?.includes(id) ?? !searched.includes(id);
  const nearest = useWalkingTimes()?.find(({ spot_id }) => possible(spot_id));
  const canAsk =
    left?.length !== 1 && view.questions_scene.categories.some((each) => each.available);
  const pointless = goal !== null && endgame.searching && !possible(goal);
  const busy = goal !== null && !pointless;
  return (
    <PromptCard
      icon={goal ? Search : MapPin}
      title={
        pointless
          ? `${spotName(town, goal)} is ruled out`
          : (plan ?? `End game: find ${nameOf(view, view.hider)}'s spot`)
      }
      actions={
        <>
          {canAsk && !pickerVisible && (
            <Button
              variant="primary"
              icon={MessageCircleQuestion}
              className="px-2!"
              onClick={() => openPanel("ask")}
            >
              Ask
            </Button>
          )}
          {!busy && nearest && (
            <Button
              variant={canAsk ? "secondary" : "primary"}
              icon={MapPin}
              className="px-2!"
              onClick={() => pickSpot(nearest.spot_id)}
            >
              Nearest: {nearest.name}
            </Button>
          )}
          {(busy || view.seekers.waiting_until !== undefined) && (
            <SkipAhead primary={!canAsk}>Skip ahead</SkipAhead>
          )}
        </>
      }
    >
      <p>
        {spotsLeft(endgame)}.{" "}
        {canAsk ? "Ask a question to rule some out." : left?.length !== 1 && <NextQuestion />}{" "}
        {canAsk ? "Or pick" : "Pick"} a{" "}
        {busy ? "spot to change your plan." : `${left ? "green " : ""}spot to search it.`}
      </p>
    </PromptCard>
  );
}
