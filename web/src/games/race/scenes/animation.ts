const AT_REST = 1e-6;
const REDUCED = matchMedia("(prefers-reduced-motion: reduce)");

export function reducedMotion(): boolean {
  return REDUCED.matches;
}

/**
 * Sets a transform only if it changed, since setting the same value again still causes a repaint.
 */
export function move(element: Element | null, transform: string): void {
  if (element && element.getAttribute("transform") !== transform) {
    element.setAttribute("transform", transform);
  }
}

/**
 * Exponential smoothing of a value from frame to frame, so that a late update does not cause a
 * jump.
 */
export class Smoother {
  value: number | null = null;
  private at = 0;

  /**
   * `seconds` is the time constant. If the target is further away than `leap`, the value jumps to
   * it.
   */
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
