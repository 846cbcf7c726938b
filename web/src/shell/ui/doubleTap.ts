/**
 * A tap often replaces the control that was tapped, and the second tap of a double tap would then
 * press whatever took its place. That tap is ignored, on every page.
 */

const CONTROLS = "button, a, summary";
/** Two taps this close in time are a double tap. */
const DOUBLE_TAP_MS = 500;
/** Over a slow connection the control changes late. Nobody can read the new one this quickly. */
const READING_MS = 300;
/** A control that changes later than this does so for some other reason than the tap. */
const SLOWEST_REPLY_MS = 3000;

interface Tap {
  label: string | null;
  area: DOMRect;
  guardedUntil: number;
}

function controlOf({ target }: Event): Element | null {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}

function labelOf(control: Element | null): string | null {
  return control && (control.getAttribute("aria-label") ?? control.textContent);
}

/** A control that is meant to be tapped again and again as its label changes has `data-repeats`. */
export function ignoreDoubleTaps(): void {
  let first: Tap | null = null;
  let watcher: MutationObserver | undefined;
  let touchedAgain = false;

  function remember(event: MouseEvent): void {
    const control = controlOf(event);
    watcher?.disconnect();
    first = null;
    if (!control || control.hasAttribute("data-repeats")) return;
    const tap = {
      label: labelOf(control),
      area: control.getBoundingClientRect(),
      guardedUntil: event.timeStamp + DOUBLE_TAP_MS,
    };
    first = tap;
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
    if (!first) return false;
    const { left, right, top, bottom } = first.area;
    const { clientX: x, clientY: y } = event;
    const inPlace = x >= left && x <= right && y >= top && y <= bottom;
    return inPlace && labelOf(controlOf(event)) !== first.label;
  }

  function onPointerDown(event: PointerEvent): void {
    touchedAgain = event.pointerType !== "mouse" && event.timeStamp < (first?.guardedUntil ?? 0);
    // A dialog's backdrop acts on the press, before there is a click.
    if (touchedAgain && hitsReplacement(event)) event.stopPropagation();
  }

  function onClick(event: MouseEvent): void {
    // A mouse counts its own clicks, at the pace that its owner has set.
    if ((touchedAgain || event.detail > 1) && hitsReplacement(event)) {
      event.preventDefault();
      event.stopPropagation();
    } else remember(event);
    touchedAgain = false;
  }

  addEventListener("pointerdown", onPointerDown, { capture: true });
  addEventListener("click", onClick, { capture: true });
}
