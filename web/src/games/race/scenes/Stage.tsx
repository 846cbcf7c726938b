import { type ReactNode, useRef } from "react";
import { useSize } from "./useSize";

/** The space available to a drawing, in its own units. `scale` is the pixels per unit. */
export interface Size {
  width: number;
  height: number;
  scale: number;
}

interface StageProps {
  /** The drawing's minimum size. It is extended along one axis to fill the frame. */
  least: { width: number; height: number };
  land?: string;
  label: string;
  children(size: Size): ReactNode;
}

export function Stage({ least, land, label, children }: StageProps) {
  const frame = useRef<HTMLDivElement>(null);
  const pixels = useSize(frame);
  const scale = Math.min(pixels.width / least.width, pixels.height / least.height);
  return (
    <div
      ref={frame}
      dir="ltr"
      role="img"
      aria-label={label}
      data-land={land}
      className="race-world absolute inset-0 overflow-hidden bg-[linear-gradient(var(--sky-top),var(--sky-low)_55%)]"
    >
      {scale > 0 && children({ width: pixels.width / scale, height: pixels.height / scale, scale })}
    </div>
  );
}

/** One layer of a drawing. Moving parts get their own layer, so that the rest is not repainted. */
export function Layer({ size, children }: { size: Size; children: ReactNode }) {
  return (
    <svg
      viewBox={`0 0 ${size.width} ${size.height}`}
      aria-hidden="true"
      className="absolute inset-0 size-full will-change-transform"
    >
      {children}
    </svg>
  );
}
