import { memo, type ReactNode, useState } from "react";
import { formatNumber, humanise } from "../format";
import type { Values } from "../server/protocol";
import { useRoom } from "../session/hooks";
import { Button } from "../ui/Button";
import { holdsSeats, seatText } from "./seatFields";

const FIRST_ITEMS = 30;
/** Every third level of nesting starts collapsed, so that a large view stays readable. */
const OPEN_DEPTH = 3;

const isScalar = (value: unknown) => typeof value !== "object" || value === null;

function scalarText(value: unknown): string {
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (typeof value === "number") return formatNumber(value);
  return value === null || value === undefined || value === "" ? "–" : String(value);
}

function SeatValue({ seat }: { seat: number }) {
  const { seats } = useRoom();
  return seat in seats ? seatText(seats, seat) : scalarText(seat);
}

/** Shows any JSON: a list as a row of chips, and an object as labelled rows. */
export const ValueView = memo(function ValueView({
  value,
  depth = 0,
  isSeat = false,
}: {
  value: unknown;
  depth?: number;
  /** The value is a seat, or a list of seats. */
  isSeat?: boolean;
}): ReactNode {
  const [limit, setLimit] = useState(FIRST_ITEMS);
  if (isScalar(value))
    return (
      <bdi className="break-words font-semibold">
        {isSeat && typeof value === "number" ? <SeatValue seat={value} /> : scalarText(value)}
      </bdi>
    );

  const list = Array.isArray(value);
  const all = Object.entries(value as Values);
  if (!all.length) return <span className="text-muted">None</span>;
  const shown =
    depth > 0 && depth % OPEN_DEPTH === 0 && limit === FIRST_ITEMS ? [] : all.slice(0, limit);
  const more = shown.length < all.length && (
    <Button
      size="sm"
      variant="ghost"
      className="justify-self-start"
      onClick={() => setLimit(limit * 4)}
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
            <ValueView value={item} depth={depth + 1} isSeat={isSeat} />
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
              <ValueView
                value={item}
                depth={depth + 1}
                isSeat={holdsSeats(key, Array.isArray(item))}
              />
            </dd>
          </div>
        ))}
      </dl>
      {more}
    </>
  );
});
