/** Words inside a drawing. */

import { direction, useNow } from "../../../shell";
import { INK, livery } from "../art/colours";
import { useView } from "../session";
import { bubbleText } from "./serverStrings";
import { widthInEms } from "./text";

const BUBBLE_SECONDS = 3;

const widthOf = (text: string, size: number) => (widthInEms(text) + 1.3) * size;

/** A name label, centred on the origin or placed to one `side` of it. */
export function NameTag({ seat, text, side = 0 }: { seat: number; text: string; side?: number }) {
  const width = widthOf(text, 14);
  return (
    <g transform={`translate(${(side * width) / 2} 0)`}>
      <rect
        x={-width / 2}
        y="-11"
        width={width}
        height="22"
        rx="11"
        fill={livery(seat).deep}
        stroke="#fff"
        strokeWidth="2"
      />
      <text y="5" textAnchor="middle" fontSize="14" fontWeight="800" fill="#fff">
        {text}
      </text>
    </g>
  );
}

/** What that seat's bot is saying, if anything. Its tail is at the origin, and it opens to `side`. */
export function Speech({ seat, side }: { seat: number; side: 1 | -1 }) {
  const bubble = useView((view) => (view.bubble?.seat === seat ? view.bubble : null));
  const now = useNow(0.5);
  if (!bubble || now > bubble.at + BUBBLE_SECONDS) return null;
  const text = bubbleText(bubble.text);
  const width = widthOf(text, 15);
  const middle = side * (width / 2 + 8);
  return (
    <g key={bubble.at} className="race-pop" data-speech>
      <path d={`M0 4L${side * 16} -12V4Z`} fill="#fff" />
      <rect x={middle - width / 2} y="-20" width={width} height="28" rx="14" fill="#fff" />
      <text
        x={middle}
        y="-1"
        direction={direction}
        textAnchor="middle"
        fontSize="15"
        fontWeight="700"
        fill={INK}
      >
        {text}
      </text>
    </g>
  );
}
