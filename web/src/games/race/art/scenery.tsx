/** Pieces of landscape. Each stands on its origin, and takes its colours from `.race-world`. */
import { seeded, upTo } from "../sequences";
import { CONFETTI, GOLD, INK } from "./colours";

interface Placed {
  x: number;
  y: number;
  size?: number;
}

const placed = ({ x, y, size = 1 }: Placed) => `translate(${x} ${y}) scale(${size})`;

export function Tree({ pine, ...at }: Placed & { pine?: boolean }) {
  return (
    <g transform={placed(at)}>
      <ellipse rx="18" ry="4" fill="#000" opacity="0.1" />
      <rect x="-4" y="-24" width="8" height="25" rx="3" fill="#8a5632" />
      {pine ? (
        <>
          <path d="M0-76L16-48H9L24-26H15L28-10H-28L-15-26H-24L-9-48H-16Z" fill="var(--leaf)" />
          <path d="M0-76V-10H-28L-15-26H-24L-9-48H-16Z" fill="var(--leaf-light)" />
        </>
      ) : (
        <>
          <path
            d="M-16-18a15 15 0 0 1-6-28a22 22 0 0 1 44 0a15 15 0 0 1-6 28Z"
            fill="var(--leaf)"
          />
          <circle cx="-6" cy="-49" r="13" fill="var(--leaf-light)" />
          <path
            d="M11-40h.1M-14-29h.1M6-27h.1"
            stroke="#ff7a6b"
            strokeWidth="6"
            strokeLinecap="round"
          />
        </>
      )}
    </g>
  );
}

export function Flowers({ tint, ...at }: Placed & { tint: number }) {
  return (
    <g transform={placed(at)} strokeLinecap="round" fill="none">
      <path d="M-9 0l-3-7M-5 0v-9M4 0v-12M10 0l3-6" stroke="var(--tuft)" strokeWidth="3" />
      <path
        d="M4-18h.1M8-15h.1M6.5-10h.1M1.5-10h.1M0-15h.1"
        stroke={tint % 2 ? "#fff" : "#ff9ec4"}
        strokeWidth="5"
      />
      <circle cx="4" cy="-13.5" r="2.2" fill={GOLD} />
    </g>
  );
}

export function Sheep(at: Placed) {
  return (
    <g transform={placed(at)}>
      <path d="M-8-8V0M7-8V0" stroke={INK} strokeWidth="3.5" strokeLinecap="round" />
      <path
        d="M-12-7a7 7 0 0 1-3-13a8 8 0 0 1 14-5a8 8 0 0 1 14 4a7 7 0 0 1-2 14Z"
        fill="#fff"
        stroke="#dcd8e6"
      />
      <ellipse cx="17" cy="-19" rx="7" ry="6" fill={INK} />
      <circle cx="19" cy="-20.5" r="1.5" fill="#fff" />
    </g>
  );
}

export function Cottage({ tint, ...at }: Placed & { tint: number }) {
  return (
    <g transform={placed(at)}>
      <rect x="10" y="-56" width="8" height="18" fill="#a8624a" />
      <rect x="-24" y="-32" width="48" height="32" rx="2" fill="#fff3dc" />
      <path d="M-30-30L0-55L30-30Z" fill={CONFETTI[tint % CONFETTI.length]} />
      <path d="M-16 0v-15a6 6 0 0 1 12 0V0Z" fill="#8a5632" />
      <rect x="4" y="-23" width="13" height="12" rx="2" fill="#ffd96b" />
    </g>
  );
}

export function Cloud(at: Placed) {
  return (
    <path
      transform={placed(at)}
      d="M-34 0a13 13 0 0 1 2-26a20 20 0 0 1 37-7a15 15 0 0 1 23 9a12 12 0 0 1 4 24Z"
      fill="var(--cloud)"
      opacity="0.92"
    />
  );
}

/** The sun by day, and the moon and stars by night. The gradient is the stage's background. */
export function Sky({ width, height }: { width: number; height: number }) {
  const random = seeded(3);
  const sun = `translate(${width * 0.66} ${Math.max(34, height * 0.3)})`;
  return (
    <>
      <g transform={sun} style={{ opacity: "calc(1 - var(--night))" }}>
        <circle r="31" fill="#fff3b0" opacity="0.55" />
        <circle r="22" fill="#ffd84a" />
        <path
          d="M-8-3v1M8-3v1M-6 6Q0 12 6 6"
          fill="none"
          stroke="#c77d00"
          strokeWidth="3"
          strokeLinecap="round"
        />
      </g>
      <g style={{ opacity: "var(--night)" }} fill="#fff3c4">
        <path transform={sun} d="M6-22a22 22 0 1 0 16 30a19 19 0 0 1-16-30" />
        {upTo(Math.round(width / 28)).map((star) => (
          <circle
            key={star}
            cx={random() * width}
            cy={random() * height * 0.8}
            r={0.7 + random()}
          />
        ))}
      </g>
    </>
  );
}

/** A line of hills whose valleys touch `y`, filled down to `floor`. */
export function Hills({
  width,
  y,
  floor,
  rise,
  seed,
  fill,
}: Record<"width" | "y" | "floor" | "rise" | "seed", number> & { fill: string }) {
  const random = seeded(seed);
  let outline = `M-60 ${floor}V${y}`;
  for (let x = -60; x < width; ) {
    const span = rise * (3.2 + random() * 2.5);
    const top = rise * (0.55 + random() * 0.45);
    const quarter = span / 4;
    outline += `c${quarter} 0 ${quarter} ${-top} ${2 * quarter} ${-top}s${quarter} ${top} ${2 * quarter} ${top}`;
    x += span;
  }
  return <path d={`${outline}V${floor}Z`} fill={fill} />;
}

export function Bunting({ x, y, width }: Record<"x" | "y" | "width", number>) {
  const flags = Math.round(width / 20);
  return (
    <g transform={`translate(${x} ${y})`}>
      <path
        d={`M0 62V0Q${width / 2} 28 ${width} 0V62`}
        fill="none"
        stroke="#fff"
        strokeWidth="2.5"
      />
      {upTo(flags).map((flag) => {
        const along = (flag + 0.5) / flags;
        const corner = `M${along * width - 7} ${56 * along * (1 - along)}`;
        return (
          <path key={flag} d={`${corner}h14l-7 14Z`} fill={CONFETTI[flag % CONFETTI.length]} />
        );
      })}
    </g>
  );
}

/** A chequered strip, two squares wide. */
export function Chequers({ x, y, height }: Record<"x" | "y" | "height", number>) {
  const square = height / Math.round(height / 12);
  const dashes = { strokeWidth: square, strokeDasharray: square, stroke: INK };
  return (
    <g transform={`translate(${x} ${y})`}>
      <rect width={2 * square} height={height} fill="#fff" />
      <path d={`M${square / 2} 0v${height}`} {...dashes} />
      <path d={`M${square * 1.5} 0v${height}`} {...dashes} strokeDashoffset={square} />
    </g>
  );
}
