import { t } from "@lingui/core/macro";
import { useMemo } from "react";
import { encode } from "uqr";

/** Dark on white in either theme, since many cameras cannot read the reverse. */
export function QrCode({ text, className = "size-40" }: { text: string; className?: string }) {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(text, { border: 3, ecc: "M" });
    const squares = data.flatMap((row, y) =>
      row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
    );
    return { size, path: squares.join("") };
  }, [text]);
  return (
    <svg
      role="img"
      aria-label={t`QR code for ${text}`}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className={`shrink-0 rounded-xl bg-white ${className}`}
    >
      <path d={path} fill="#0b141c" />
    </svg>
  );
}
