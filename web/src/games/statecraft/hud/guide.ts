import type { GuideStep, Values } from "../../../shell";
import type { View } from "../session";

const DECLASSIFIED = "When the match ends, everything is declassified.";
const SPIES_CAN =
  "A spy crosses borders unseen, to sabotage a tile and blame a third nation, to report on a city, or to read a capital's mail.";

const FALLEN: GuideStep = {
  title: "Your nation has fallen",
  body: `You can give no more orders, but you still hear the news and public talk. ${DECLASSIFIED}`,
};
const LEAD: GuideStep = {
  title: "Lead your nation",
  body: "Take every capital, or have the highest score on the last day. The buttons ringed in yellow show what stands idle: start with them. The host can pause, and orders can be given meanwhile.",
};
const MISSION: GuideStep = {
  title: "Follow the mission",
  body: "The bar under the map says what to do next, and Show me leads there. The host can pause, and orders can be given meanwhile.",
};
const GROW: GuideStep = {
  title: "Grow",
  body: "Choose a city to train units or to build. More cities and factories bring more money. Units need steel, energy and high-tech every day. Keep soldiers in each city: rivals attack the weak. The Orders tab, beside Research, can take over the routine.",
};
const HEAD_START: GuideStep = {
  title: "Use your head start",
  body: "You have three cities and know every capital, and the match is short. Launch your free satellite from Intelligence, and choose a city to train soldiers or build factories. Your rivals are near, and attack the weak.",
};
const BARGAIN: GuideStep = {
  title: "Bargain",
  body: "In Diplomacy you can trade money, maps, reports and promises. Nothing makes a nation keep its word, but the others remember what they see.",
};

/** The guide's pages, adapted to the input device and to the kind of start. */
export function guide(view: View, settings: Values): GuideStep[] {
  if (view.role === "defeated") return [FALLEN];
  const mouse = matchMedia("(pointer: fine)").matches;
  const moving = mouse
    ? "Click a unit, then a tile, and confirm the move; a right click skips the question."
    : "Tap a unit, then a tile, and confirm the move. Drag to look around, and pinch to zoom.";
  const keys = " Keys: N for the next units, C for the next city, arrows and Enter on the map.";
  const move = { title: "Move", body: moving };
  const spy = (how: string) => ({ title: "Spy", body: `${how} ${SPIES_CAN}` });
  const trust = {
    title: "Trust nobody",
    body: `Reports can be false, and a suspect can be innocent. ${DECLASSIFIED}${mouse ? keys : ""}`,
  };

  if (settings.start === "mission")
    return [
      view.mission ? MISSION : LEAD,
      move,
      spy("Each spy is good for one operation."),
      BARGAIN,
      trust,
    ];
  if (settings.start === "developed") {
    const agencies =
      "You have the science for Intelligence agencies: choose it, and train a spy at once.";
    return [LEAD, HEAD_START, spy(agencies), move, BARGAIN, trust];
  }
  const settle = {
    title: "Settle and explore",
    body: `${moving} A settler's Found city marks good sites, and soldiers can explore by themselves.`,
  };
  return [LEAD, settle, GROW, spy("Research Intelligence agencies."), BARGAIN, trust];
}
