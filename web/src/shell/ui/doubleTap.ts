/**
 * Ignores the second tap of a double tap, on every page, in the two cases where it would do harm:
 *
 * - The first tap changed what is under the finger, so the second would press something else.
 * - The first tap performed an action, such as a purchase, that the second would repeat.
 *
 * Touches are paired by their times, because WebKit on iOS gives every tap a `click.detail` of 1.
 */

const ROLES = ["button", "link", "checkbox", "radio", "switch", "tab", "option", "menuitem"];
const CONTROLS = ["button, a, summary, label, input, select, textarea"]
  .concat(ROLES.map((role) => `[role=${role}]`))
  .join();
const LABEL_CHANGES = {
  subtree: true,
  childList: true,
  characterData: true,
  attributeFilter: ["aria-label"],
};
/** Two taps this close in time are a double tap. */
const DOUBLE_TAP_MS = 500;
/** On a slow connection the control changes late, and nobody can read the new one this quickly. */
const READING_MS = 300;
/** A control that changes later than this does so for some other reason than the tap. */
const SLOWEST_REPLY_MS = 3000;
/** How far apart the two taps may be, on something that has no outline, such as a map. */
const FINGER_PX = 24;

interface Tap {
  event: MouseEvent;
  target: Element;
  /** Null for a tap on anything else, such as a canvas or a dialog's backdrop. */
  control: Element | null;
  label: string | null;
  area: DOMRect;
  guardedUntil: number;
  order?: "sent" | "answered";
}

/** The tap whose click handlers are running. */
let current: Tap | null = null;

/**
 * Call it in a click handler whose action must not happen twice, with the promise of the server's
 * reply if there is one. `session.call` does so by itself.
 */
export function blockRepeatTap(reply: Promise<unknown> = Promise.resolve()): void {
  const tap = current;
  if (!tap) return;
  tap.order = "sent";
  const answered = () => {
    tap.order = "answered";
    extendGuard(tap);
  };
  reply.then(answered, answered);
}

function extendGuard(tap: Tap): void {
  tap.guardedUntil = Math.max(tap.guardedUntil, performance.now() + READING_MS);
}

function labelOf(control: Element | null): string | null {
  return control && (control.getAttribute("aria-label") ?? control.textContent);
}

function tapOf(event: MouseEvent): Tap | null {
  // Unlike `event.target`, the path reaches into the shadow root of a packaged game's screen.
  const path = event.composedPath().filter((each) => each instanceof Element);
  const [target] = path;
  if (!target) return null;
  const touched = path.find((each) => each.matches(CONTROLS)) ?? null;
  const control = touched instanceof HTMLLabelElement ? (touched.control ?? touched) : touched;
  const [left, top] = [event.clientX - FINGER_PX, event.clientY - FINGER_PX];
  return {
    event,
    target,
    control,
    label: labelOf(control),
    area: touched?.getBoundingClientRect() ?? new DOMRect(left, top, 2 * FINGER_PX, 2 * FINGER_PX),
    guardedUntil: event.timeStamp + DOUBLE_TAP_MS,
  };
}

function covers({ area }: Tap, { event: { clientX: x, clientY: y } }: Tap): boolean {
  return x >= area.left && x <= area.right && y >= area.top && y <= area.bottom;
}

/** Whatever is meant to be tapped rapidly, such as a counter or a board, has `data-repeats`. */
function mayRepeat({ target }: Tap): boolean {
  return target.closest("[data-repeats]") !== null;
}

function hitsReplacement(first: Tap, second: Tap): boolean {
  if (!covers(first, second)) return false;
  if (first.control) return second.control !== first.control || second.label !== first.label;
  // A control that now covers the spot of the first tap must have appeared since.
  if (second.control) return covers(second, first);
  return second.target !== first.target && second.target instanceof HTMLDialogElement;
}

function repeatsOrder(first: Tap, second: Tap, isDouble: boolean): boolean {
  if (!first.order) return false;
  // In a list, the next row's control moves under the finger and has the same label.
  const alike = covers(first, second) && second.label === first.label;
  if (!alike && (!first.control || second.control !== first.control)) return false;
  const [began, now] = [first.event.timeStamp, second.event.timeStamp];
  const unanswered = first.order === "sent" && now < began + SLOWEST_REPLY_MS;
  return unanswered || (isDouble && now < first.guardedUntil);
}

/** Extends the guard if the tapped control is removed or relabelled by a slow reply. */
function watchForChange(tap: Tap): MutationObserver {
  const { control, target, label, event } = tap;
  const observer = new MutationObserver(() => {
    if (performance.now() > event.timeStamp + SLOWEST_REPLY_MS) return observer.disconnect();
    if ((control ?? target).isConnected && labelOf(control) === label) return;
    extendGuard(tap);
    observer.disconnect();
  });
  for (const root of new Set([document, target.getRootNode()]))
    observer.observe(root, LABEL_CHANGES);
  return observer;
}

export function ignoreDoubleTaps(): void {
  let first: Tap | null = null;
  let observer: MutationObserver | undefined;
  let touchedAgain = false;

  function isUnwanted(second: Tap | null, isDouble: boolean): boolean {
    if (!first || !second || (mayRepeat(first) && mayRepeat(second))) return false;
    if (isDouble && hitsReplacement(first, second)) return true;
    return second.event.type === "click" && repeatsOrder(first, second, isDouble);
  }

  /** Maps and keypads act on the press, and a field takes the focus then, before any click. */
  function onPress(event: MouseEvent): void {
    if (event instanceof PointerEvent)
      touchedAgain = event.pointerType !== "mouse" && event.timeStamp < (first?.guardedUntil ?? 0);
    if (touchedAgain && isUnwanted(tapOf(event), true)) {
      event.stopPropagation();
      if (event.type === "mousedown") event.preventDefault();
    }
  }

  function onClick(event: MouseEvent): void {
    const tap = tapOf(event);
    // A label passes its click on to its input, and a handler may click a hidden file input.
    const forwarded = current && tap?.control === current.control && tap.target !== current.target;
    if (!tap || forwarded || (current && !event.isTrusted)) return;
    // A mouse counts its own clicks, at the double-click speed that its owner has set.
    const isDouble = touchedAgain || event.detail > 1;
    touchedAgain = false;
    if (isUnwanted(tap, isDouble)) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    first = current = tap;
    observer?.disconnect();
    observer = watchForChange(tap);
    setTimeout(() => {
      if (current === tap) current = null;
    });
  }

  addEventListener(
    "pointerdown",
    (event) => {
      current = null;
      onPress(event);
    },
    { capture: true },
  );
  addEventListener("mousedown", onPress, { capture: true });
  addEventListener("click", onClick, { capture: true });
}
