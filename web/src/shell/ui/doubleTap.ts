/**
 * The second tap of a double tap is ignored, on every page, where it would do harm: if the first
 * replaced its control, it would press whatever took that place, and if the first gave an order,
 * it would pay, cancel or remove a second time.
 */

const CONTROLS = "button, a, summary";
/** Two taps this close in time are a double tap. */
const DOUBLE_TAP_MS = 500;
/** Over a slow connection the control changes late. Nobody can read the new one this quickly. */
const READING_MS = 300;
/** A control that changes later than this does so for some other reason than the tap. */
const SLOWEST_REPLY_MS = 3000;

interface Tap {
  control: Element;
  at: number;
  label: string | null;
  area: DOMRect;
  guardedUntil: number;
  order?: "sent" | "answered";
}

/** The tap whose handlers are running. */
let handled: Tap | null = null;

/** Marks the tap that is being handled, if there is one, as having given this order. */
export function noteOrder(answer: Promise<unknown>): void {
  const tap = handled;
  if (!tap) return;
  tap.order = "sent";
  void answer.then(() => {
    tap.order = "answered";
    tap.guardedUntil = Math.max(tap.guardedUntil, performance.now() + READING_MS);
  });
}

function controlOf({ target }: Event): Element | null {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}

function labelOf(control: Element | null): string | null {
  return control && (control.getAttribute("aria-label") ?? control.textContent);
}

function lands({ clientX: x, clientY: y }: MouseEvent, { left, right, top, bottom }: DOMRect) {
  return x >= left && x <= right && y >= top && y <= bottom;
}

/** A control that is meant to be tapped again and again as its label changes has `data-repeats`. */
export function ignoreDoubleTaps(): void {
  let first: Tap | null = null;
  let watcher: MutationObserver | undefined;
  let touchedAgain = false;

  function remember(event: MouseEvent): void {
    const control = controlOf(event);
    watcher?.disconnect();
    first = handled = null;
    if (!control || control.hasAttribute("data-repeats")) return;
    const tap = {
      control,
      at: event.timeStamp,
      label: labelOf(control),
      area: control.getBoundingClientRect(),
      guardedUntil: event.timeStamp + DOUBLE_TAP_MS,
    };
    first = handled = tap;
    setTimeout(() => {
      if (handled === tap) handled = null;
    });
    watcher = new MutationObserver((_, observer) => {
      const now = performance.now();
      if (now > event.timeStamp + SLOWEST_REPLY_MS) return observer.disconnect();
      if (control.isConnected && labelOf(control) === tap.label) return;
      tap.guardedUntil = Math.max(tap.guardedUntil, now + READING_MS);
      observer.disconnect();
    });
    watcher.observe(document.body, { subtree: true, childList: true, characterData: true });
  }

  function hitsReplacement(event: MouseEvent): boolean {
    return !!first && lands(event, first.area) && labelOf(controlOf(event)) !== first.label;
  }

  /** In a list of like rows, the next row's control moves under the finger with the same label. */
  function repeatsOrder(event: MouseEvent): boolean {
    if (!first?.order) return false;
    const control = controlOf(event);
    const alike = lands(event, first.area) && labelOf(control) === first.label;
    if (control !== first.control && !alike) return false;
    const unanswered = first.order === "sent" && event.timeStamp < first.at + SLOWEST_REPLY_MS;
    return unanswered || touchedAgain || (event.detail > 1 && event.timeStamp < first.guardedUntil);
  }

  function onPointerDown(event: PointerEvent): void {
    touchedAgain = event.pointerType !== "mouse" && event.timeStamp < (first?.guardedUntil ?? 0);
    // A dialog's backdrop acts on the press, before there is a click.
    if (touchedAgain && hitsReplacement(event)) event.stopPropagation();
  }

  function onClick(event: MouseEvent): void {
    // A mouse counts its own clicks, at the pace that its owner has set.
    const again = touchedAgain || event.detail > 1;
    if ((again && hitsReplacement(event)) || repeatsOrder(event)) {
      event.preventDefault();
      event.stopPropagation();
    } else remember(event);
    touchedAgain = false;
  }

  addEventListener("pointerdown", onPointerDown, { capture: true });
  addEventListener("click", onClick, { capture: true });
}
