const AT_REST = 1e-6;
const REDUCED = matchMedia("(prefers-reduced-motion: reduce)");

export function reducedMotion(): boolean {
  return REDUCED.matches;
}

/** Setting an attribute repaints even when its value is the same, as it is while nothing moves. */
export function move(element: Element | null, transform: string): void {
  if (element && element.getAttribute("transform") !== transform) {
    element.setAttribute("transform", transform);
  }
}

/** Follows a value from frame to frame, so that a late update shows as a surge and not a jump. */
export class Glide {
  value: number | null = null;
  private at = 0;

  /** It lags by about `seconds`, and gives up following over a gap wider than `leap`. */
  constructor(
    private readonly seconds: number,
    private readonly leap = Number.POSITIVE_INFINITY,
  ) {}

  toward(target: number): number {
    const now = Number(document.timeline.currentTime) / 1000;
    const gap = target - (this.value ?? target);
    const left = Math.abs(gap) > this.leap ? 0 : Math.exp((this.at - now) / this.seconds);
    this.at = now;
    this.value = Math.abs(gap) < AT_REST ? target : target - gap * left;
    return this.value;
  }
}
