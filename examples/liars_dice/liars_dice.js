/**
 * The table for Liar's Dice. It is plain JavaScript, which Fogline serves as it is.
 *
 * @import { GameEvent, Host, ScreenModule, State } from "../../web/src/shell/packaged/screen"
 * @typedef {{ count: number, face: number }} Bid
 * @typedef {Bid & { seat: number, loser: number, cups: number[][] }} Challenge
 * @typedef {object} View
 * @property {{ name: string, dice: number }[]} players
 * @property {number} to_play
 * @property {Bid | null} bid
 * @property {number[]} [cup] The seat's own dice.
 * @property {number[][]} [cups] Everybody's dice, where secrets are shown.
 * @typedef {Node | string} Content
 */

const FACES = [1, 2, 3, 4, 5, 6];
const FACE_NAMES = ["one", "two", "three", "four", "five", "six"];
/** For each face, the cells of a 3 by 3 grid that hold a pip. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
/** How long a spectator sees the lifted cups, even if the next round has begun. */
const REVEAL_MS = 3500;

/** @type {ScreenModule<View>["interfaceVersion"]} */
export const interfaceVersion = 1;

/** @type {ScreenModule<View>["mount"]} */
export function mount(element, host) {
  /** @type {State<View>} */
  let state;
  /** The rules roll again at once, so the screen holds on to a challenge until it has been seen. */
  let unseen = /** @type {Challenge | null} */ (null);
  let timer = 0;

  const table = createTable();
  const controls = createControls(host, dismissChallenge);
  const game = h("div", { class: "game" }, table.element, controls.element);
  element.append(h("style", {}, STYLE), game);

  function dismissChallenge() {
    unseen = null;
    draw();
  }

  function draw() {
    const last = state.events.findLast((event) => event.kind === "challenge");
    const betweenRounds = !state.canAct && !state.view.bid;
    const challenge = unseen ?? (betweenRounds ? challengeIn(last) : null);
    game.dataset.theme = state.theme;
    table.draw(state, challenge);
    controls.draw(state, challenge);
  }

  return {
    update(next) {
      state = next;
      draw();
    },
    onEvent(event) {
      if (event.kind !== "challenge") return;
      unseen = challengeIn(event);
      clearTimeout(timer);
      if (!state.canAct) timer = window.setTimeout(dismissChallenge, REVEAL_MS);
      draw();
    },
    unmount: () => clearTimeout(timer),
  };
}

/**
 * A replay from before the game had this screen has events without data.
 * @param {GameEvent | undefined} event
 */
function challengeIn(event) {
  return event?.data.cups ? /** @type {Challenge} */ (event.data) : null;
}

// The table: a place for each player, and the bid in the middle.

function createTable() {
  const rivals = h("div", { class: "rivals" });
  const middle = h("div", { class: "middle", role: "status" });
  const own = h("div", { class: "own" });
  const element = h("section", { class: "table", "aria-label": "The table" }, rivals, middle, own);
  element.append(rules());
  /** @type {ReturnType<typeof createPlace>[]} */
  let places = [];

  /** @param {State<View>} state @param {Challenge | null} challenge */
  function draw(state, challenge) {
    if (!places.length) {
      places = state.view.players.map((_, seat) => createPlace(seat));
      // Play passes clockwise, starting from the viewer's own place at the bottom.
      const elements = places.map((place) => place.element);
      elements.push(...elements.splice(0, state.seat ?? 0));
      if (state.seat !== null) own.append(...elements.splice(0, 1));
      rivals.append(...elements);
      element.classList.toggle("crowded", elements.length > 3);
      element.classList.toggle("unseated", state.seat === null);
    }
    for (const place of places) place.draw(state, challenge);
    replaceIfChanged(middle, challenge ? verdict(state, challenge) : standingBid(state));
  }
  return { element, draw };
}

/** @param {number} seat */
function createPlace(seat) {
  const hand = h("div", { class: "hand" });
  const name = h("bdi", { class: "name" });
  const speech = h("div", { class: "speech" });
  const element = h("div", { class: "place", role: "group" }, speech, hand, name);

  /** @param {State<View>} state @param {Challenge | null} challenge */
  function draw(state, challenge) {
    const { view } = state;
    const isOwn = seat === state.seat;
    const faces = (challenge ?? view).cups?.[seat] ?? (isOwn ? view.cup : undefined);
    const dice = faces?.map((face) => die(face, challenge ? face === challenge.face : undefined));
    if (dice && challenge && !isOwn) dice.push(h("span", { class: "cup lifted" }));
    replaceIfChanged(hand, dice ?? [cup(view.players[seat]?.dice ?? 0)]);
    replaceIfChanged(speech, challenge ? reaction(seat, challenge) : lastBidOf(seat, state.events));
    name.textContent = element.title = nameOf(state, seat);
    element.setAttribute("aria-label", nameOf(state, seat));
    element.classList.toggle("to-play", !challenge && !state.outcome && seat === view.to_play);
    element.classList.toggle("loser", seat === challenge?.loser);
  }
  return { element, draw };
}

/** @param {number} seat @param {GameEvent[]} events @returns {Content[]} */
function lastBidOf(seat, events) {
  const round = events.slice(events.findLastIndex((event) => event.kind === "challenge") + 1);
  const event = round.findLast(({ kind, data }) => kind === "bid" && data.seat === seat);
  return event ? [bidBadge(/** @type {Bid} */ (event.data))] : [];
}

/** @param {number} seat @param {Challenge} challenge @returns {Content[]} */
function reaction(seat, challenge) {
  if (seat === challenge.seat) return ["Liar!"];
  return (seat + 1) % challenge.cups.length === challenge.seat ? [bidBadge(challenge)] : [];
}

/** @param {State<View>} state @returns {Content[]} */
function standingBid(state) {
  const { bid, to_play, players } = state.view;
  const yours = state.canAct && to_play === state.seat;
  const turn = yours ? ["Your turn"] : [h("bdi", {}, nameOf(state, to_play)), " is thinking"];
  const bidder = (to_play + players.length - 1) % players.length;
  const inPlay = `${diceInPlay(state.view)} dice in play`;
  const caption = bid ? [...subject(state, bidder, "bid"), ` · ${inPlay}`] : [inPlay];
  return [
    h("p", { class: "claim" }, bid ? bidBadge(bid) : h("span", { class: "word" }, "No bid yet")),
    h("p", { class: "caption" }, ...caption),
    h("p", { class: yours ? "turn yours" : "turn" }, ...(state.outcome ? ["Game over"] : turn)),
  ];
}

/** @param {State<View>} state @param {Challenge} challenge @returns {Content[]} */
function verdict(state, { count, face, cups, loser }) {
  const found = cups.flat().filter((each) => each === face).length;
  const truth = found >= count ? "true" : "a lie";
  return [
    h(
      "p",
      { class: "claim" },
      h("span", { class: "word" }, "Found"),
      bidBadge({ count: found, face }),
    ),
    h("p", { class: "caption" }, `The bid of ${bidText({ count, face })} was ${truth}`),
    h("p", { class: "turn lost" }, ...subject(state, loser, "lose"), " a die"),
  ];
}

function rules() {
  return h(
    "details",
    { class: "rules" },
    h("summary", { "aria-label": "How to play" }, "?"),
    h(
      "div",
      { tabindex: "0" },
      h("p", {}, "A bid claims that all the cups together hold at least that many of a face."),
      h("p", {}, "On your turn, bid more dice, or as many of a higher face. Or call “Liar!”"),
      h("p", {}, "Whoever was wrong loses a die. When one player has none, the most dice win."),
    ),
  );
}

// The controls are created once and then updated, so that they keep the keyboard's focus.

/** @param {Host} host @param {() => void} onNextRound */
function createControls(host, onNextRound) {
  /** @type {View} */
  let view;
  let yourTurn = false;
  let choice = { count: 1, face: 1 };
  let suggestedFor = "";

  const radios = FACES.map((face) => {
    const radio = h("input", { type: "radio", name: "face", "aria-label": faceName(face, 2) });
    radio.addEventListener("change", () => choose({ face, count: lowestCount(view.bid, face) }));
    return radio;
  });
  const count = h("output", { "aria-label": "How many" });
  const fewer = button("−", "step", () => choose({ ...choice, count: choice.count - 1 }));
  const more = button("+", "step", () => choose({ ...choice, count: choice.count + 1 }));
  const bid = button("", "primary", () => host.call("bid", choice));
  const liar = button("Liar!", "liar", () => host.call("challenge"));
  const next = button("Next round", "primary next", () => {
    onNextRound();
    bid.focus();
  });
  fewer.setAttribute("aria-label", "Fewer dice");
  more.setAttribute("aria-label", "More dice");

  const labels = radios.map((radio, index) => h("label", {}, radio, die(index + 1)));
  const bidding = h(
    "div",
    { class: "bidding" },
    h("div", { class: "faces", role: "radiogroup", "aria-label": "Face" }, ...labels),
    h("div", { class: "stepper" }, fewer, count, more),
    bid,
    liar,
  );
  const element = h("section", { class: "controls", "aria-label": "Your move" }, bidding, next);

  /** @param {Bid} wanted */
  function choose(wanted) {
    const most = diceInPlay(view);
    const canRaise = wanted.count <= most;
    choice = wanted;
    for (const [index, radio] of radios.entries()) {
      radio.checked = index + 1 === choice.face;
      radio.disabled = lowestCount(view.bid, index + 1) > most;
    }
    count.textContent = canRaise ? String(choice.count) : "–";
    replaceIfChanged(bid, canRaise ? ["Bid ", bidBadge(choice)] : ["No higher bid"]);
    enable(fewer, choice.count > lowestCount(view.bid, choice.face));
    enable(more, choice.count < most);
    enable(bid, yourTurn && canRaise);
    enable(liar, yourTurn && view.bid !== null);
  }

  /** @param {State<View>} state @param {Challenge | null} challenge */
  function draw(state, challenge) {
    element.hidden = !state.canAct;
    if (!state.canAct) return;
    view = state.view;
    yourTurn = view.to_play === state.seat;
    const hadFocus = bidding.matches(":focus-within");
    bidding.classList.toggle("covered", challenge !== null);
    next.hidden = !challenge;
    if (challenge && hadFocus) next.focus();
    const position = JSON.stringify([view.bid, view.players.map((player) => player.dice)]);
    choose(position === suggestedFor ? choice : suggestedBid(view));
    suggestedFor = position;
  }
  return { element, draw };
}

/** @param {Bid | null} bid @param {number} face */
function lowestCount(bid, face) {
  return bid ? bid.count + (face > bid.face ? 0 : 1) : 1;
}

/**
 * The legal raise that needs the fewest dice from the other cups.
 * @param {View} view
 */
function suggestedBid(view) {
  const raises = FACES.map((face) => ({ face, count: lowestCount(view.bid, face) }));
  /** @param {Bid} raise */
  const needed = ({ face, count }) =>
    count > diceInPlay(view) ? Infinity : count - (view.cup ?? []).filter((f) => f === face).length;
  return raises.reduce((best, raise) => (needed(raise) < needed(best) ? raise : best));
}

/** @param {View} view */
function diceInPlay(view) {
  return view.players.reduce((sum, player) => sum + player.dice, 0);
}

// Words

/** @param {State<View>} state @param {number} seat */
function nameOf(state, seat) {
  return state.players[seat]?.name ?? "";
}

/**
 * "You lose" or "Ada loses".
 * @param {State<View>} state @param {number} seat @param {string} verb @returns {Content[]}
 */
function subject(state, seat, verb) {
  return seat === state.seat ? [`You ${verb}`] : [h("bdi", {}, nameOf(state, seat)), ` ${verb}s`];
}

/** @param {number} face @param {number} count */
function faceName(face, count) {
  return FACE_NAMES[face - 1] + (count === 1 ? "" : face === 6 ? "es" : "s");
}

/** @param {Bid} bid */
function bidText({ count, face }) {
  return `${count} ${faceName(face, count)}`;
}

// Elements

/**
 * Strings become text nodes, so a player's name can never be read as HTML.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Record<string, string>} attributes @param {Content[]} children
 */
function h(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * Leaving unchanged content alone keeps its animation from restarting, and a screen reader from
 * repeating it.
 * @param {HTMLElement} element @param {Content[]} children
 */
function replaceIfChanged(element, children) {
  const fresh = h("div", {}, ...children);
  if (fresh.innerHTML !== element.innerHTML) element.replaceChildren(...fresh.childNodes);
}

/** @param {string} label @param {string} classes @param {() => void} onClick */
function button(label, classes, onClick) {
  const element = h("button", { type: "button", class: classes }, label);
  element.addEventListener("click", () => {
    if (element.getAttribute("aria-disabled") !== "true") onClick();
  });
  return element;
}

/**
 * Unlike `disabled`, this leaves the keyboard's focus on the button.
 * @param {HTMLElement} element @param {boolean} enabled
 */
function enable(element, enabled) {
  element.setAttribute("aria-disabled", String(!enabled));
}

/** @param {number} face @param {boolean} [counts] Whether it counts towards a challenged bid. */
function die(face, counts) {
  const pips = (PIPS[face - 1] ?? []).map((cell) =>
    h("i", { style: `grid-area: ${Math.floor(cell / 3) + 1} / ${(cell % 3) + 1}` }),
  );
  const mark = counts === undefined ? "" : counts ? "hit" : "miss";
  return h("span", { class: `die ${mark}`, role: "img", "aria-label": faceName(face, 1) }, ...pips);
}

/** @param {number} dice */
function cup(dice) {
  const label = `A cup with ${dice} ${dice === 1 ? "die" : "dice"}`;
  return h("span", { class: "cup", role: "img", "aria-label": label }, h("b", {}, String(dice)));
}

/** @param {Bid} bid */
function bidBadge(bid) {
  const attributes = { class: "bid", role: "img", "aria-label": bidText(bid) };
  return h("span", attributes, String(bid.count), h("small", {}, "×"), die(bid.face));
}

// Sizes on the table are in em, so that one font size scales all of it.
const STYLE = `
* { box-sizing: border-box; margin: 0 }
[hidden] { display: none !important }
:focus-visible, label:focus-within .die { outline: 3px solid var(--focus); outline-offset: 2px }

.game {
  --felt: #1c7a55; --felt-edge: #0c4630; --panel: #fbfaf6; --key: #e5e1d6; --focus: #1a66b3;
  --gold: #ffc75f; --ivory: #fffaf0; --dark: #20160c; --red: #b3261e;
  display: flex; flex-direction: column; gap: 8px; min-height: 100%; max-width: 1060px;
  margin: auto; padding: 8px;
}
.game[data-theme="dark"] {
  --felt: #155e44; --felt-edge: #07291d; --panel: #14202b; --key: #293a4a; --focus: #8cc2f2;
}

.table {
  position: relative; flex: 1; display: flex; flex-direction: column; justify-content: space-evenly;
  min-width: 0; padding: 0.5em 0.4em; font-size: clamp(12px, min(4.2vw, 2.2vh), 19px);
  color: var(--ivory); border: 0.55em solid #6b3f1d; border-radius: 2.4em;
  background: var(--felt-edge) radial-gradient(ellipse at 50% 45%, var(--felt), var(--felt-edge) 95%);
  box-shadow: 0 0 0 1px #3a200c, inset 0 0 0 0.12em #c9953f, inset 0 0.3em 1.6em #0009, 0 0.3em 0.8em #0005;
}
.rivals { display: flex; justify-content: space-evenly; gap: 0.3em }
.own { display: flex; justify-content: center }
.own:empty { display: none }
.place { position: relative; display: grid; justify-items: center; gap: 0.3em; flex: 0 1 33%; min-width: 0 }
.own .place { flex-basis: 100% }
.hand {
  position: relative; display: flex; flex-wrap: wrap; align-content: flex-end; justify-content: center;
  gap: 0.14em; font-size: 1.85em; min-height: 2.15em;
}
.crowded .rivals .hand { font-size: 1.45em }
.own .hand { font-size: 3em; min-height: 0 }
.name {
  max-width: 94%; padding: 0.1em 0.7em; overflow: hidden; border-radius: 1em; background: #0007;
  font-weight: 650; text-overflow: ellipsis; white-space: nowrap;
}
.to-play .name { background: var(--gold); color: var(--dark); box-shadow: 0 0 1em var(--gold) }
.loser .name { background: var(--red) }
.speech {
  z-index: 1; display: flex; align-items: center; height: 1.6em; padding: 0 0.5em;
  border-radius: 0.8em 0.8em 0.8em 0.1em; background: var(--ivory); color: var(--dark);
  font-weight: 800; box-shadow: 0 0.1em 0.3em #0006;
}
.speech:empty { visibility: hidden }
.speech .die { font-size: 1.15em; box-shadow: 0 0 0 1px var(--dark) }

.die {
  display: inline-grid; grid-template: repeat(3, 1fr) / repeat(3, 1fr); place-items: center; flex: none;
  width: 1em; height: 1em; padding: 0.13em; border-radius: 0.2em;
  background: linear-gradient(150deg, #fff, #ece2cb);
  box-shadow: inset 0 -0.06em 0 #0003, 0 0.05em 0.1em #0007;
}
.die i { width: 0.19em; height: 0.19em; border: 0.095em solid var(--dark); border-radius: 50%; background: var(--dark) }
.die i:only-child { border-color: var(--red); background: var(--red); transform: scale(1.35) }
.hand .die:nth-child(3n + 1) { rotate: -5deg }
.hand .die:nth-child(3n) { rotate: 4deg }
.die.hit { background: linear-gradient(150deg, #ffe9ad, var(--gold)); box-shadow: 0 0 0.35em var(--gold) }
.die.miss { opacity: 0.65 }

.cup { position: relative; display: grid; place-items: center; width: 2em; height: 2.1em }
.cup::before, .cup::after { content: ""; position: absolute }
.cup::before {
  inset: 0 0.06em 0.12em; clip-path: polygon(20% 2%, 50% 0, 80% 2%, 100% 100%, 0 100%);
  background: linear-gradient(transparent 11%, #e0b05c 0 15%, transparent 0),
    linear-gradient(90deg, #3d130c, #a1452a 35%, #7d2d1a 62%, #300e08);
}
.cup::after {
  inset: auto 0 0; height: 0.26em; border-radius: 0.08em 0.08em 50% 50% / 0.08em 0.08em 0.16em 0.16em;
  background: linear-gradient(90deg, #7a5217, #ffdf94 35%, #c9953f 65%, #6b4512);
  box-shadow: 0 0.1em 0.2em #0009;
}
.cup b { z-index: 1; font-size: 0.85em; line-height: 1; text-shadow: 0 0.05em 0.1em #000 }
.cup.lifted { position: absolute; bottom: 0; opacity: 0; pointer-events: none }

.middle { display: grid; justify-items: center; gap: 0.25em; padding: 0.3em 0; text-align: center }
.middle p { max-width: 100%; overflow-wrap: anywhere }
.bid { display: inline-flex; align-items: center; gap: 0.14em; line-height: 1 }
.bid small { font-size: 0.6em }
.claim { display: flex; align-items: center; gap: 0.2em; height: 1.1em; font-size: 2.9em; font-weight: 800 }
.claim .word { font-size: 0.5em }
.turn { padding: 0.15em 0.9em; border-radius: 1em; font-size: 1.1em; font-weight: 700 }
.turn.yours { background: var(--gold); color: var(--dark) }
.turn.lost { background: var(--red) }

.rules summary {
  position: absolute; z-index: 3; right: 8px; bottom: 8px; display: grid; place-items: center;
  width: 32px; height: 32px; border-radius: 50%; background: #0008; font-size: 17px; font-weight: 800;
  list-style: none; cursor: pointer;
}
.rules summary::-webkit-details-marker { display: none }
.rules, .rules div { position: absolute; inset: auto 0 0 }
.rules[open] { top: 0 }
.rules[open] div {
  z-index: 2; top: 0; display: grid; gap: 0.7em; align-content: center; padding: 1em 12% 2em;
  overflow: auto; border-radius: 1.6em; background: var(--felt-edge); font-size: 1.15em;
}

.controls {
  position: relative; display: grid; padding: 8px; border-radius: 18px; background: var(--panel);
  box-shadow: 0 1px 4px #0003;
}
.bidding { display: grid; grid-template-columns: auto 1fr; gap: 8px; align-content: center }
.bidding.covered { visibility: hidden }
.faces { grid-column: 1 / -1; display: grid; grid-template-columns: repeat(6, 1fr); font-size: 36px }
.faces label { position: relative; display: grid; place-items: center; height: 44px }
.faces input { position: absolute; z-index: 1; inset: 0; width: 100%; height: 100%; opacity: 0; cursor: pointer }
.faces :checked + .die { background: var(--gold); box-shadow: 0 0 0 3px #9a6200 }
.faces :disabled + .die { opacity: 0.3 }
.stepper { display: flex; align-items: center; justify-content: space-between }
output { min-width: 38px; font-size: 24px; font-weight: 800; text-align: center }
button {
  min-width: 44px; height: 44px; padding: 0 8px; border: 0; border-radius: 12px; background: var(--key);
  color: inherit; font: inherit; font-size: 18px; font-weight: 750; white-space: nowrap; cursor: pointer;
  box-shadow: inset 0 -3px 0 #0003; touch-action: manipulation;
}
button[aria-disabled="true"] { opacity: 0.4; cursor: not-allowed }
.step { font-size: 24px }
.primary { background: var(--gold); color: var(--dark) }
.primary .bid { margin-left: 0.2em; vertical-align: middle }
.primary .die { font-size: 1.4em }
.liar { grid-column: 1 / -1; background: var(--red); color: #fff }
.next { position: absolute; inset: 0; width: min(80%, 320px); height: 52px; margin: auto }

@media (max-width: 543px) {
  .unseated .rivals { flex-wrap: wrap; column-gap: 0 }
}
@media (max-width: 543px) and (min-height: 700px) {
  .rivals { flex-wrap: wrap; column-gap: 0 }
}

@media (min-width: 900px) and (min-height: 481px) {
  .game { gap: 16px; padding: 20px }
  .table { padding: 0.6em 4em; border-width: 0.9em; border-radius: 11em }
  .crowded .rivals .hand, .rivals .hand { font-size: 2.2em }
  .crowded .rivals .place:is(:first-child, :last-child) { top: 2.4em }
  .rules summary { right: 0; bottom: 0; background: var(--felt-edge) }
  .rules[open] div { padding-inline: 22%; border-radius: 8.8em }
  .controls { padding: 14px 18px }
  .bidding { grid-template-columns: 2.2fr auto 1.3fr 1fr; gap: 20px }
  .faces, .liar { grid-column: auto }
}

@media (min-width: 544px) and (max-height: 480px) {
  .game { flex-direction: row; padding: 6px }
  .table { padding: 0.1em 0.4em; font-size: clamp(11px, 3.5vh, 15px) }
  .own .place { display: flex; align-items: center; justify-content: center; gap: 0.6em; padding: 0 34px }
  .own .hand { flex: none; font-size: 2.4em }
  .own .name { order: -1 }
  .own .speech { order: 1 }
  .own .speech:empty { display: none }
  .claim { font-size: 2.4em }
  .controls { flex: none; width: 180px }
  .bidding { grid-template-columns: 1fr; gap: 4px }
  .faces { grid-template-columns: repeat(3, 1fr) }
}

@media (prefers-reduced-motion: no-preference) {
  .hand .die { animation: roll 0.45s ease-out }
  .rivals .hand .die:is(.hit, .miss) { animation: none }
  .cup.lifted { animation: lift 0.7s ease-in }
  .speech > *, .turn.yours { animation: pop 0.25s ease-out }
}
@keyframes roll { from { transform: translateY(-0.5em) rotate(-140deg) scale(0.5); opacity: 0 } }
@keyframes lift { from { opacity: 1 } 60% { opacity: 1 } to { transform: translateY(-1.3em) rotate(16deg) } }
@keyframes pop { from { transform: scale(0.6) } }
`;
