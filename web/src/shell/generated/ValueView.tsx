import { memo, type ReactNode, useState } from "react";
import type { Values } from "../server/protocol";
import { Button } from "../ui/Button";
import { formatNumber, humanise } from "../words";

const FIRST_ITEMS = 30;
const OPEN_DEPTH = 3;

const isScalar = (value: unknown) => typeof value !== "object" || value === null;

function scalarText(value: unknown): string {
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (typeof value === "number") return formatNumber(value);
  return value === null || value === undefined || value === "" ? "–" : String(value);
}

/** Any JSON, laid out to be read: lists of words as chips, objects as labelled rows. */
export const ValueView = memo(function ValueView({
  value,
  depth = 0,
}: {
  value: unknown;
  depth?: number;
}): ReactNode {
  const [most, setMost] = useState(FIRST_ITEMS);
  if (isScalar(value)) return <bdi className="break-words font-semibold">{scalarText(value)}</bdi>;

  const list = Array.isArray(value);
  const all = Object.entries(value as Values);
  if (!all.length) return <span className="text-muted">None</span>;
  const shown =
    depth > 0 && depth % OPEN_DEPTH === 0 && most === FIRST_ITEMS ? [] : all.slice(0, most);
  const more = shown.length < all.length && (
    <Button
      size="sm"
      variant="ghost"
      className="justify-self-start"
      onClick={() => setMost(most * 4)}
    >
      Show {shown.length ? "more" : all.length}…
    </Button>
  );

  if (list) {
    return (
      <div className="flex flex-wrap items-start gap-1.5">
        {shown.map(([key, item]) => (
          <div
            key={key}
            className={`min-w-0 rounded-lg px-2.5 py-0.5 ${isScalar(item) ? "bg-sunken" : "border py-1.5"}`}
          >
            <ValueView value={item} depth={depth + 1} />
          </div>
        ))}
        {more}
      </div>
    );
  }
  return (
    <>
      <dl
        className={`grid grid-cols-[fit-content(40%)_minmax(0,1fr)] items-baseline gap-x-5 ${depth ? "gap-y-1 text-sm" : "gap-y-2.5"}`}
      >
        {shown.map(([key, item]) => (
          <div key={key} className="contents">
            <dt className="break-words text-muted">{humanise(key)}</dt>
            <dd>
              <ValueView value={item} depth={depth + 1} />
            </dd>
          </div>
        ))}
      </dl>
      {more}
    </>
  );
});
