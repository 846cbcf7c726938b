import type { Point } from "../art/drawing";
import type { Camera } from "./camera";

/** A pointer that moves fewer pixels than this is tapping, not dragging. */
const SLOP = 7;

export interface Pointing {
  tap(at: Point): void;
  /** Called on a right click. */
  command(at: Point): void;
  hover(at: Point | null): void;
}

/** Drag to pan, wheel or pinch to zoom. Returns a function that removes the listeners. */
export function listenToGestures(
  element: HTMLElement,
  camera: Camera,
  pointing: Pointing,
): () => void {
  const stop = new AbortController();
  const down = new Map<number, Point>();
  let dragging = false;

  const on = <K extends keyof HTMLElementEventMap>(
    type: K,
    handle: (event: HTMLElementEventMap[K]) => void,
  ) => element.addEventListener(type, handle, { signal: stop.signal, passive: false });
  const place = (event: MouseEvent): Point => {
    const { left, top } = element.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  };
  const gap = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);

  on("pointerdown", (event) => {
    if (event.button === 2) return;
    down.set(event.pointerId, place(event));
    dragging = down.size > 1;
  });
  on("pointermove", (event) => {
    const [from, to] = [down.get(event.pointerId), place(event)];
    if (event.pointerType === "mouse" && event.buttons === 0) down.delete(event.pointerId);
    if (!from || !down.has(event.pointerId)) return pointing.hover(to);
    if (!dragging && gap(from, to) < SLOP) return;
    dragging = true;
    // Captured only now, so that a plain click still reaches a city's name.
    element.setPointerCapture(event.pointerId);
    down.set(event.pointerId, to);
    camera.drag((to[0] - from[0]) / down.size, (to[1] - from[1]) / down.size);
    const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
    if (other && gap(from, other) > 0) {
      camera.zoomBy(gap(to, other) / gap(from, other), [
        (to[0] + other[0]) / 2,
        (to[1] + other[1]) / 2,
      ]);
    }
  });
  on("pointerup", (event) => down.delete(event.pointerId));
  // Not on `pointerup`: the click that follows would land on a panel that had just opened.
  on("click", (event) => {
    const onButton =
      event.target instanceof Element && event.target.closest("button, [data-pinned]");
    if (!dragging && !onButton) pointing.tap(place(event));
  });
  on("pointercancel", (event) => down.delete(event.pointerId));
  on("pointerleave", () => pointing.hover(null));
  on("contextmenu", (event) => {
    event.preventDefault();
    if (!dragging || down.size === 0) pointing.command(place(event));
    down.clear();
  });
  on("wheel", (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A touchpad's pinch comes as small steps of the wheel with the control key.
    camera.zoomBy(Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.0015)), place(event));
  });
  return () => stop.abort();
}
