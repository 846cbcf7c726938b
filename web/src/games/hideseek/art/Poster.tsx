/** The home card's picture: a small network, two seekers, and a radar closing on the hider. */

const LINES = [
  ["#8497ff", "M-10 140H70l50-50h90l40-40h90"],
  ["#3fc0e0", "M40-10v40l60 60h20l60 60h160"],
  ["#f0a94b", "M150 210v-30l30-30 30-30V-10"],
] as const;

const STATIONS = [
  [30, 140],
  [70, 140],
  [40, 30],
  [165, 90],
  [180, 150],
  [210, 30],
  [290, 150],
] as const;

const CANDIDATES = [
  [210, 90],
  [240, 150],
  [290, 50],
] as const;

export function Poster({ className }: { className?: string }) {
  return (
    <svg
      viewBox="0 0 320 192"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
      className={className}
    >
      <rect width="320" height="192" fill="#0c1d2c" />
      <path d="M0 60q30-40 80-34t70-26h170v120q-30 6-44 34t-56 36H40q4-40-40-50z" fill="#183349" />
      <circle cx="252" cy="88" r="72" fill="#35dd8b" opacity=".13" />
      <circle
        cx="252"
        cy="88"
        r="72"
        fill="none"
        stroke="#35dd8b"
        strokeWidth="1.5"
        strokeDasharray="5 5"
      />
      {LINES.map(([stroke, d]) => (
        <path key={d} d={d} fill="none" stroke={stroke} strokeWidth="5" strokeLinejoin="round" />
      ))}
      {STATIONS.map(([x, y]) => (
        <circle
          key={`${x} ${y}`}
          cx={x}
          cy={y}
          r="4.5"
          fill="#0c1d2c"
          stroke="#fff"
          strokeWidth="2.2"
        />
      ))}
      {CANDIDATES.map(([x, y]) => (
        <circle
          key={`${x} ${y}`}
          cx={x}
          cy={y}
          r="6"
          fill="#35dd8b"
          stroke="#0c1d2c"
          strokeWidth="2.2"
        />
      ))}
      <g stroke="#0c1d2c" strokeWidth="1.5" fill="#fff">
        <rect
          x="-10"
          y="-4.5"
          width="20"
          height="9"
          rx="4"
          transform="translate(70 60) rotate(45)"
        />
        <rect x="255" y="145.5" width="20" height="9" rx="4" />
      </g>
      <g transform="translate(116 90)">
        <circle r="22" fill="#ffbe45" opacity=".22" />
        <circle r="14" fill="#ffbe45" stroke="#0c1d2c" strokeWidth="2.5" />
        <path
          d="m2 2 4.5 4.5M3-1.5a4.5 4.5 0 1 1-9 0 4.5 4.5 0 0 1 9 0"
          fill="none"
          stroke="#0c1d2c"
          strokeWidth="2.2"
          strokeLinecap="round"
        />
      </g>
      <g transform="translate(266 52) scale(.9)">
        <path
          d="M0 2-10-14a13 13 0 1 1 20 0z"
          fill="#ff62c6"
          stroke="#0c1d2c"
          strokeWidth="2.5"
          strokeLinejoin="round"
        />
        <path
          d="M-4-26a4 4 0 1 1 6 3.5q-2 1-2 3.5m0 4v.1"
          fill="none"
          stroke="#0c1d2c"
          strokeWidth="2.4"
          strokeLinecap="round"
        />
      </g>
    </svg>
  );
}
