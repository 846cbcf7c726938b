import { ArrowDown } from "lucide-react";
import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from "react";
import { Button } from "../ui/Button";

const ROW_PX = 52;
const OVERSCAN_ROWS = 6;

/** A list that renders only its visible rows, and stays at its end until the user scrolls. */
export function VirtualList({
  label,
  count,
  row,
}: {
  label: string;
  count: number;
  row(index: number): ReactNode;
}) {
  const box = useRef<HTMLElement>(null);
  const [height, setHeight] = useState(0);
  /** The scroll position, or null while the list stays at its end. */
  const [scrolled, setScrolled] = useState<number | null>(null);
  const end = Math.max(0, count * ROW_PX - height);
  const top = Math.min(scrolled ?? end, end);

  useEffect(() => {
    const observer = new ResizeObserver(() => setHeight(box.current?.clientHeight ?? 0));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);

  const followedTo = useRef(0);
  useLayoutEffect(() => {
    if (scrolled !== null || !box.current) return;
    box.current.scrollTop = end;
    followedTo.current = box.current.scrollTop;
  }, [scrolled, end]);

  function onScroll() {
    const at = box.current?.scrollTop ?? 0;
    const ours = scrolled === null && at === followedTo.current;
    if (!ours) setScrolled(at >= end - 4 ? null : at);
  }

  const first = Math.max(0, Math.floor(top / ROW_PX) - OVERSCAN_ROWS);
  const last = Math.min(count, Math.ceil((top + height) / ROW_PX) + OVERSCAN_ROWS);
  const shown = Array.from({ length: last - first }, (_, offset) => first + offset);
  return (
    <div className="relative min-h-0 flex-1">
      <section
        ref={box}
        aria-label={label}
        tabIndex={0}
        onScroll={onScroll}
        className="h-full overflow-y-auto -outline-offset-2 [overflow-anchor:none]"
      >
        <ol className="relative" style={{ height: count * ROW_PX }}>
          {shown.map((index) => (
            <li
              key={index}
              aria-setsize={count}
              aria-posinset={index + 1}
              className="absolute inset-x-0 border-t"
              style={{ top: index * ROW_PX, height: ROW_PX }}
            >
              {row(index)}
            </li>
          ))}
        </ol>
      </section>
      {scrolled !== null && scrolled < end && (
        <Button
          size="sm"
          variant="primary"
          icon={ArrowDown}
          className="absolute right-4 bottom-3 shadow-float"
          onClick={() => setScrolled(null)}
        >
          Newest
        </Button>
      )}
    </div>
  );
}
