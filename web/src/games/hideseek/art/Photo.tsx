/** The hider's photos. Each depends only on the fact that was asked, so it leaks nothing else. */

import type { ReactNode } from "react";

const Sky = ({ fill }: { fill: string }) => <rect width="160" height="100" fill={fill} />;

const Sun = ({ x, y, r = 9, fill = "#ffd95e" }: Spot & { r?: number; fill?: string }) => (
  <g fill={fill}>
    <circle cx={x} cy={y} r={r * 1.6} opacity=".3" />
    <circle cx={x} cy={y} r={r} />
  </g>
);

interface Spot {
  x: number;
  y: number;
  size?: number;
  fill?: string;
}

const placed = ({ x, y, size = 1 }: Spot) => `translate(${x} ${y}) scale(${size})`;

const Cloud = (spot: Spot) => (
  <path
    transform={placed(spot)}
    fill={spot.fill ?? "#fff"}
    d="M-14 5a5 5 0 0 1 0-10 8 8 0 0 1 15-3 6 6 0 0 1 10 3 5 5 0 0 1 1 10z"
  />
);

const Tree = (spot: Spot) => (
  <g transform={placed(spot)}>
    <rect x="-1" y="-8" width="2" height="8" fill="#6b4a32" />
    <circle cy="-13" r="7" fill={spot.fill ?? "#2f8a52"} />
  </g>
);

const Fir = (spot: Spot) => (
  <path
    transform={placed(spot)}
    fill={spot.fill ?? "#1f5f47"}
    d="M0-24 6-14H3l6 9H1v5h-2v-5h-8l6-9h-3z"
  />
);

const Palm = (spot: Spot) => (
  <g transform={placed(spot)}>
    <path d="M0 0q4-18 1-34" fill="none" stroke="#7b5636" strokeWidth="3" />
    <path
      fill="#18824d"
      d="M1-34q-13-8-21 5 11-6 21-5-12 2-13 14 5-9 13-14 9 4 12 14 1-12-12-14 11-1 21 5-7-13-21-5 3-9 12-10-11-3-12 10-2-13-13-10 10 1 13 10"
    />
  </g>
);

const House = (spot: Spot) => (
  <g transform={placed(spot)}>
    <rect x="-9" y="-14" width="18" height="14" fill={spot.fill ?? "#fff3dc"} />
    <path d="M-11-14 0-23l11 9z" fill="#c6543a" />
    <path d="M-6-10h4v4h-4zM2-10h4V0H2z" fill="#40506b" />
  </g>
);

const TOWERS = [
  [4, 20, 44, "#51628a"],
  [26, 18, 62, "#33436b"],
  [46, 24, 38, "#6879a0"],
  [72, 20, 74, "#27365a"],
  [94, 22, 50, "#51628a"],
  [118, 16, 64, "#33436b"],
  [136, 22, 34, "#6879a0"],
] as const;

const ripples = (d: string) => (
  <path d={d} fill="none" stroke="#fff" strokeWidth="1.4" strokeLinecap="round" opacity=".75" />
);

const PICTURES: Record<string, ReactNode> = {
  "terrain plain": (
    <>
      <Sky fill="#bfe2f2" />
      <Cloud x={40} y={24} />
      <Cloud x={118} y={38} size={0.7} />
      <path d="M0 62h160v38H0z" fill="#8cc063" />
      <path d="M72 62h14l30 38H44z" fill="#ecce62" />
      <path d="M40 62h16L8 100H0V80zM102 62h18l40 18v20h-6z" fill="#6aa84f" />
      <Tree x={132} y={63} size={0.5} />
      <Tree x={141} y={63} size={0.4} />
    </>
  ),
  "terrain hills": (
    <>
      <Sky fill="#bfe2f2" />
      <Sun x={126} y={24} />
      <path d="M0 56q30-30 66-6t94-4v54H0z" fill="#a3cc7c" />
      <path d="M0 76q44-6 76-20t84 12v32H0z" fill="#74b25b" />
      <path d="M0 68q40-10 78 14t82 4v14H0z" fill="#4a9450" />
      <Tree x={104} y={55} size={0.6} />
      <Tree x={26} y={68} size={0.8} fill="#256f43" />
    </>
  ),
  "terrain mountains": (
    <>
      <Sky fill="#a9d3ee" />
      <path d="M-10 90 34 30l30 36 58-34 48 58z" fill="#8292b3" />
      <path d="M26 92 82 12l60 80z" fill="#56668c" />
      <path d="M82 12 65 36l10-3 6 8 7-9 12 4zM34 30l-9 12 8-2 10 1z" fill="#fff" />
      <path d="M0 84q80-10 160 2v14H0z" fill="#47875a" />
      <Fir x={18} y={92} size={0.9} />
      <Fir x={132} y={94} />
      <Fir x={146} y={92} size={0.75} />
    </>
  ),
  "setting city": (
    <>
      <Sky fill="#ffd9b0" />
      <Sun x={56} y={34} fill="#fff4d6" />
      {TOWERS.map(([x, width, height, fill]) => (
        <g key={x}>
          <rect x={x} y={90 - height} width={width} height={height} fill={fill} />
          <path
            d={`M${x + width * 0.3} ${95 - height}V84M${x + width * 0.7} ${95 - height}V84`}
            stroke="#ffe38a"
            strokeWidth="3"
            strokeDasharray="3 4"
          />
        </g>
      ))}
      <path d="M0 90h160v10H0z" fill="#1c2742" />
    </>
  ),
  "setting town": (
    <>
      <Sky fill="#c9e6f2" />
      <Cloud x={34} y={22} size={0.8} />
      <path d="M0 82h160v18H0z" fill="#b9ad98" />
      <path d="M72 84V38h16v46z" fill="#f1e3c8" />
      <path d="m70 38 10-26 10 26z" fill="#4f6a7c" />
      <circle cx="80" cy="48" r="4" fill="#fff" stroke="#40506b" />
      <House x={22} y={84} size={1.3} fill="#ffe0a3" />
      <House x={52} y={84} size={1.55} />
      <House x={106} y={84} size={1.5} fill="#f7c9b6" />
      <House x={136} y={84} size={1.25} />
    </>
  ),
  "setting country": (
    <>
      <Sky fill="#c9e6f2" />
      <Sun x={30} y={24} />
      <path d="M0 66h160v34H0z" fill="#86bb60" />
      <House x={112} y={68} size={1.1} fill="#d9694c" />
      <Tree x={136} y={69} size={1.2} />
      <path d="M0 84h160M0 91h160" stroke="#8a6240" strokeWidth="1.6" />
      <path d="M6 88h160" stroke="#8a6240" strokeWidth="16" strokeDasharray="2.4 20" />
      <path d="M40 74v4M47 74v4" stroke="#333" strokeWidth="1.4" />
      <ellipse cx="43.5" cy="71" rx="7" ry="4.5" fill="#fff" />
      <circle cx="51" cy="69" r="2.4" fill="#333" />
    </>
  ),
  "water sea": (
    <>
      <Sky fill="#c4e6f5" />
      <Sun x={122} y={24} />
      <path d="M0 50h160v50H0z" fill="#2079b8" />
      <path d="M0 82q50-8 100 4t60 2v12H0z" fill="#fff" />
      <path d="M0 86q50-8 100 4t60 2v8H0z" fill="#f0d9a2" />
      <path d="M52 56V30l14 26zM50 56V36l-9 20z" fill="#fff" />
      <path d="M39 58h29l-5 5H43z" fill="#d9503c" />
      {ripples("M14 68q4-3 8 0t8 0M92 62q4-3 8 0t8 0M120 74q4-3 8 0t8 0")}
    </>
  ),
  "water lake": (
    <>
      <Sky fill="#c4e6f5" />
      <Cloud x={112} y={20} size={0.8} />
      <path d="M0 48h160v52H0z" fill="#78b160" />
      <path d="M14 70q2-16 60-16t74 14-58 22-76-20" fill="#3f97c9" />
      <Tree x={18} y={54} />
      <Tree x={34} y={51} size={0.75} />
      <Tree x={142} y={54} size={0.9} />
      {ripples("M48 68h18M88 76h24M98 64h12")}
      <path d="M24 96V80M29 97V76M34 97V83" stroke="#3d5e2c" strokeWidth="1.5" />
    </>
  ),
  "water river": (
    <>
      <Sky fill="#c4e6f5" />
      <Cloud x={36} y={18} size={0.8} />
      <path d="M0 42h160v58H0z" fill="#82b862" />
      <path d="M92 42h10q-22 10 0 26t6 32H34q44-14 32-30t26-28" fill="#3f97c9" />
      <path d="M42 74V60q40-8 78 0v14h-12q-26-22-54 0z" fill="#c9b08c" />
      <Tree x={20} y={62} size={1.1} />
      <Tree x={140} y={54} size={0.8} />
      {ripples("M80 84h16M66 94h20")}
    </>
  ),
  "water none": (
    <>
      <Sky fill="#d9e8ec" />
      <path d="M0 70h160v30H0z" fill="#b5b57a" />
      <path d="M80 20q18 22 18 33a18 18 0 0 1-36 0q0-11 18-33" fill="#fff" />
      <path d="m56 74 48-48" stroke="#d9503c" strokeWidth="5" strokeLinecap="round" />
      <path d="m20 88 2-7 2 7 4-6M128 84l2-7 2 7 4-6" fill="none" stroke="#6f7440" />
    </>
  ),
  "climate oceanic": (
    <>
      <Sky fill="#aebfcc" />
      <path d="M0 72h160v28H0z" fill="#4f9d58" />
      <Cloud x={44} y={22} size={1.7} fill="#7b8ea0" />
      <Cloud x={116} y={26} size={1.4} fill="#8fa1b1" />
      {ripples("m28 38-4 10m18-6-4 10m20-14-4 10m50-6-4 10m18-8-4 10m20-12-4 10")}
      <path d="M80 62v24q0 4-5 3" fill="none" stroke="#27365a" strokeWidth="2" />
      <path d="M60 66a20 17 0 0 1 40 0q-5-4-10 0-5-4-10 0-5-4-10 0-5-4-10 0" fill="#ffc917" />
    </>
  ),
  "climate continental": (
    <>
      <Sky fill="#bfe2f2" />
      <path d="M80 0h80v100H80z" fill="#8fa8c8" />
      <path d="M0 74h80v26H0z" fill="#e3c555" />
      <path d="M80 74h80v26H80z" fill="#f5f8fc" />
      <Sun x={26} y={24} />
      <path d="M80 16a24 24 0 0 0 0 48z" fill="#2f8a52" />
      <path d="M80 84V30m0 28 16-14M80 44l10-14" stroke="#6b4a32" strokeWidth="3" />
      <path
        d="M112 18h0m20 10h0m14-14h0m-26 32h0m26 6h0m-16 12h0"
        stroke="#fff"
        strokeWidth="4"
        strokeLinecap="round"
      />
    </>
  ),
  "climate mediterranean": (
    <>
      <Sky fill="#7cc4ef" />
      <Sun x={122} y={26} r={12} />
      <path d="M0 72h160v28H0z" fill="#dcb46c" />
      <path d="M26 80q-9-24 0-50 9 26 0 50M44 78q-7-18 0-38 7 20 0 38" fill="#22573b" />
      <Tree x={92} y={88} size={1.7} fill="#7f9c5f" />
      <path d="M86 64h0m11-3h0m-3 10h0" stroke="#ffdf3d" strokeWidth="4" strokeLinecap="round" />
      <Tree x={130} y={80} fill="#8fa96d" />
    </>
  ),
  "climate subtropical": (
    <>
      <Sky fill="#ffe2b8" />
      <Sun x={84} y={40} r={13} fill="#ffab4a" />
      <Cloud x={112} y={46} size={1.2} />
      <path d="M0 76q14-14 30-2 16-12 34 0 20-10 36 0 16-14 32-2 14-10 28 0v28H0z" fill="#2f9a5c" />
      <Palm x={34} y={92} size={1.6} />
      <Palm x={134} y={92} size={1.1} />
    </>
  ),
  "climate semi-arid": (
    <>
      <Sky fill="#fbe3b0" />
      <Sun x={44} y={28} r={13} fill="#fff8e0" />
      <path d="M0 64h160v36H0z" fill="#d9a05b" />
      <path
        d="m10 84 20-4 12 8 22-6 10 10m-32-4-4 12m26-18 8-10 24 4"
        fill="none"
        stroke="#a86f35"
      />
      <path
        d="m124 84-14-12m14 12-7-20m7 20 1-24m-1 24 9-19m-9 19 15-10"
        stroke="#74803f"
        strokeWidth="2.6"
        strokeLinecap="round"
      />
    </>
  ),
  "climate alpine": (
    <>
      <Sky fill="#9dbbdc" />
      <path d="M0 70q50-12 90 0t70-4v34H0z" fill="#f5f8fc" />
      <Fir x={28} y={84} size={1.9} />
      <Fir x={54} y={76} size={1.2} />
      <Fir x={138} y={86} size={1.5} />
      <path
        d="M98 18v28M86 25l24 14M86 39l24-14"
        stroke="#fff"
        strokeWidth="2.6"
        strokeLinecap="round"
      />
    </>
  ),
};

export function Photo({ fact, value }: { fact: string; value: string }) {
  const picture = PICTURES[`${fact} ${value}`];
  if (!picture) return null;
  return (
    <svg
      className="hs-photo"
      viewBox="0 0 160 100"
      role="img"
      aria-label={`Photo, ${fact}: ${value}`}
    >
      {picture}
    </svg>
  );
}
