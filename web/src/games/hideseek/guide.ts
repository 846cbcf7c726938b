/** The guide, worded for the rules of the match that it is shown in. */

import type { GuideStep } from "../../shell";
import { joinList } from "./format";
import type { View } from "./view";

type Sentence = string | false;

function step(title: string, ...sentences: Sentence[]): GuideStep {
  return { title, body: sentences.filter(Boolean).join(" ") };
}

function chase({ rules_scene: rules, players, par, rounds }: View): GuideStep {
  return step(
    players.length > 2 ? "One hides, the others seek" : "One hides, one seeks",
    "The hider rides the trains to a secret station, and scores every minute until they are found.",
    rounds === 1 && par !== null
      ? "The hider wins by reaching par, the mark on the top bar."
      : "The highest score wins.",
    rules.ruleset === "full" && "Two to six can play.",
    "The card with the yellow icon always says what to do next.",
  );
}

function questions({ rules_scene: rules, questions_scene: scene }: View): GuideStep {
  const full = rules.ruleset === "full";
  const limited = scene.categories.filter(({ left }) => left !== null);
  return step(
    full ? "Questions have a price" : "Ask questions",
    rules.show_candidates && "Green stations are where the hider could be.",
    rules.show_splits
      ? "Each question shows how it would split the stations that are left."
      : "Choose a question to see its line on the map: where you stand decides what it tells.",
    `Every answer is true, but ${rules.economy === "cards" ? "earns the hider cards" : "costs the seekers tokens"}${full ? ", and a repeat costs more" : ""}.`,
    "Each kind of question has a cooldown.",
    limited.length > 0 &&
      `There is a limit each round on ${joinList(limited.map(({ category }) => category))} questions.`,
  );
}

function consensus({ players }: View): GuideStep {
  return step(
    "Seekers decide together",
    "One proposes a question or a trip. The rest agree, counter with their own, or decline and carry on as before.",
    players.length > 3
      ? "After three rounds a vote decides, weighed by each seeker's dominance."
      : "After three rounds the more dominant seeker decides.",
    "Requests such as “Too costly” take one tap, and a bot follows them or says why not.",
  );
}

function cards({ rules_scene: rules }: View): GuideStep {
  return step(
    "Play a card, or keep it",
    "Time bonuses count if the hider still holds them at the end. A Veto refuses a question. Curses slow the seekers, one at a time.",
    rules.ruleset === "full" &&
      "The strong ones have a price: other cards from the hand, which must be discarded.",
  );
}

function ending({ rules_scene: rules }: View): GuideStep {
  return rules.endgame
    ? step(
        "The end game",
        "The hider also picks a spot in the station's town, and may walk to another until the seekers get off there.",
        "Then the hider must keep still, and the seekers walk, ask and search until they find the spot.",
      )
    : step(
        "The catch",
        "The seekers find the hider by getting off at their station. Riding through is not enough.",
      );
}

export function guide(view: View): GuideStep[] {
  return [
    chase(view),
    questions(view),
    ...(view.players.length > 2 ? [consensus(view)] : []),
    ...(view.rules_scene.economy === "cards" ? [cards(view)] : []),
    ending(view),
  ];
}
