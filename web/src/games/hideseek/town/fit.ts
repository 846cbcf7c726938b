/** Fits the town map into the part of the stage that no sign covers. */

import { type RefObject, useLayoutEffect, useState } from "react";

/** In pixels from the stage's top left corner. */
export interface Square {
  left: number;
  top: number;
  size: number;
}

const MARGIN = 9;
const SMALLEST = 190;
/** Room that is always left for a sign at the foot, so that the map stays put as the signs change. */
const USUAL_SIGN = 160;

function fitted(
  stage: Element,
  foot: Element | null,
  notices: Element | null,
  desk: boolean,
  over: boolean,
): Square {
  const { left, top, bottom, width, height } = stage.getBoundingClientRect();
  const [sign, news] = [foot, notices].map((cover) => {
    const box = cover?.getBoundingClientRect();
    return box?.height ? box : undefined;
  });
  // On a desk the notices are in a corner, and on a phone they span the top.
  const from = (news && !desk ? news.bottom - top : 0) + MARGIN * (desk ? 2 : 1);
  const covered = Math.max(sign ? bottom - sign.top : 0, height > 480 && !over ? USUAL_SIGN : 0);
  const room = height - covered - MARGIN - from;
  const size = Math.floor(Math.max(SMALLEST, Math.min(room, width - 2 * MARGIN)));
  const clearOfNews = news && desk ? Math.min(news.right - left, width - size - MARGIN) : 0;
  return {
    left: Math.max((width - size) / 2, clearOfNews),
    top: Math.max(MARGIN, from + (room - size) / 2),
    size,
  };
}

export function useFit(
  stage: RefObject<HTMLElement | null>,
  desk: boolean,
  over: boolean,
): Square | null {
  const [square, setSquare] = useState<Square | null>(null);
  useLayoutEffect(() => {
    const whole = stage.current;
    if (!whole) return;
    const foot = document.querySelector('[data-covers="bottom"]');
    // The notices go when the round is over.
    const notices = over ? null : document.querySelector("[data-notices]");
    const watcher = new ResizeObserver(() => setSquare(fitted(whole, foot, notices, desk, over)));
    for (const element of [whole, foot, notices]) if (element) watcher.observe(element);
    return () => watcher.disconnect();
  }, [stage, desk, over]);
  return square;
}
