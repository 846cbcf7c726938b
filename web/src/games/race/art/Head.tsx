import { ANIMALS } from "./animals";
import { livery } from "./colours";
import { type Personality, ROBOTS } from "./robots";

export interface Character {
  seat: number;
  bot: Personality | null;
}

/** A racer's head for use inside an SVG. It fills the box from -50 to 50. */
export function Head({ seat, bot }: Character) {
  const { animal, main } = livery(seat);
  const Drawing = bot ? ROBOTS[bot] : ANIMALS[animal];
  return <Drawing colour={main} />;
}

/** A racer's head on the seat's colour, as a standalone SVG for use in HTML. */
export function Avatar({ className, ...character }: Character & { className: string }) {
  const { main, pale } = livery(character.seat);
  return (
    <svg viewBox="-60 -60 120 120" aria-hidden="true" className={`shrink-0 ${className}`}>
      <circle r="56" fill={pale} stroke={main} strokeWidth="7" />
      <g transform="scale(0.92)">
        <Head {...character} />
      </g>
    </svg>
  );
}
