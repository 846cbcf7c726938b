import { type ReactNode, useLayoutEffect, useRef, useState } from "react";

/** The room for a drawing in its own units, and the pixels in one unit. */
export interface Size {
  width: number;
  height: number;
  scale: number;
}

interface StageProps {
  /** The drawing gets at least this much room, and more along one side. */
  least: { width: number; height: number };
  land?: string;
  label: string;
  children(size: Size): ReactNode;
}

export function Stage({ least, land, label, children }: StageProps) {
  const frame = useRef<HTMLDivElement>(null);
  const [pixels, setPixels] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setPixels(entry.contentRect));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);
  const scale = Math.min(pixels.width / least.width, pixels.height / least.height);
  return (
    <div
      ref={frame}
      dir="ltr"
      role="img"
      aria-label={label}
      data-land={land}
      className="race-world absolute inset-0 select-none overflow-hidden bg-linear-to-b from-(--sky-top) to-(--sky-low) to-55%"
    >
      {scale > 0 && children({ width: pixels.width / scale, height: pixels.height / scale, scale })}
    </div>
  );
}

/** One sheet of a drawing. What moves goes on its own, so that the rest is not painted again. */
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
