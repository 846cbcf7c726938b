import { pinnedTo } from "../map/pins";
import { useView } from "../session";

/** Points at the spy that the next instruction is for, and rings where it is to go or look. */
export function MissionMarks() {
  const order = useView((view) => view.mission?.call?.arguments);
  const spy = useView(({ scene }) => scene?.units[order?.unit_ids?.[0] ?? ""]?.tile);
  const target = order?.tile ?? order?.city_id;
  return (
    <div aria-hidden className="pointer-events-none">
      {target !== undefined && (
        <span
          data-mission-target
          style={pinnedTo(target)}
          className="-translate-1/2 absolute h-[calc(var(--zoom)*52px)] w-[calc(var(--zoom)*64px)] rounded-[50%] border-4 border-lamp shadow-float motion-safe:animate-pulse"
        />
      )}
      {spy !== undefined && (
        <span
          data-mission-spy
          style={pinnedTo(spy, -36)}
          className="absolute -translate-x-1/2 -translate-y-full whitespace-nowrap rounded-full bg-lamp px-2 font-bold text-on-lamp text-xs shadow-card"
        >
          This spy
        </span>
      )}
    </div>
  );
}
