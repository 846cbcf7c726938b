/** Fits the town map into the part of its container that no card covers. */

import { type RefObject, useLayoutEffect, useState } from "react";
import { useShort, useWide } from "../../focus";

/** In pixels from the container's top left corner. */
export interface Square {
  left: number;
  top: number;
  size: number;
}

const MARGIN = 9;
const SMALLEST = 190;
/** The height reserved for the prompt, so that the map stays still as prompts change. */
const USUAL_PROMPT_HEIGHT = 160;

function fitted(
  container: Element,
  bottomCards: Element | null,
  notices: Element | null,
  wide: boolean,
  over: boolean,
): Square {
  const { left, top, bottom, width, height } = container.getBoundingClientRect();
  const [prompt, noticeBox] = [bottomCards, notices].map((cover) => {
    const box = cover?.getBoundingClientRect();
    return box?.height ? box : undefined;
  });
  // The notices are in a corner in the wide layout, and span the top in the narrow one.
  const from = (noticeBox && !wide ? noticeBox.bottom - top : 0) + MARGIN * (wide ? 2 : 1);
  const covered = Math.max(
    prompt ? bottom - prompt.top : 0,
    height > 480 && !over ? USUAL_PROMPT_HEIGHT : 0,
  );
  const room = height - covered - MARGIN - from;
  const size = Math.floor(Math.max(SMALLEST, Math.min(room, width - 2 * MARGIN)));
  const clearOfNotices =
    noticeBox && wide ? Math.min(noticeBox.right - left, width - size - MARGIN) : 0;
  return {
    left: Math.max((width - size) / 2, clearOfNotices),
    top: Math.max(MARGIN, from + (room - size) / 2),
    size,
  };
}

export function useFit(container: RefObject<HTMLElement | null>, over: boolean): Square | null {
  const wide = useWide();
  // The elements that cover the map differ between the layouts.
  const short = useShort();
  const [square, setSquare] = useState<Square | null>(null);
  useLayoutEffect(() => {
    const whole = container.current;
    if (!whole) return;
    const bottomCards = document.querySelector('[data-covers="bottom"]');
    // The notices are unmounted when the round is over.
    const notices = over ? null : document.querySelector("[data-notices]");
    const watcher = new ResizeObserver(() =>
      setSquare(fitted(whole, bottomCards, notices, wide, over)),
    );
    for (const element of [whole, bottomCards, notices]) if (element) watcher.observe(element);
    return () => watcher.disconnect();
  }, [container, wide, short, over]);
  return square;
}
