import "./scenery.css";

const count = (length: number) => Array.from({ length }, (_, index) => index);

const ARCHES = count(13)
  .map((arch) => `M${606 + arch * 84} 460V352a30 30 0 0 1 60 0V460z`)
  .join("");
const FIRS = [
  [452, 372, 0.8],
  [480, 352, 1.1],
  [512, 338, 0.9],
  [545, 318, 1.2],
  [574, 306, 0.8],
  [1440, 420, 1.5],
  [1478, 404, 2],
  [1524, 398, 1.6],
  [1566, 384, 2.2],
];

/** A night train on a viaduct, above a valley full of fog. */
export function Scenery({ className }: { className: string }) {
  return (
    <svg
      aria-hidden
      viewBox="0 0 1600 460"
      preserveAspectRatio="xMidYMax slice"
      className={className}
    >
      <defs>
        <radialGradient id="halo">
          <stop stopColor="var(--orb)" stopOpacity=".5" />
          <stop offset="1" stopColor="var(--orb)" stopOpacity="0" />
        </radialGradient>
        <radialGradient id="wisp">
          <stop stopColor="var(--wisp)" stopOpacity=".85" />
          <stop offset="1" stopColor="var(--wisp)" stopOpacity="0" />
        </radialGradient>
        <linearGradient id="beam" x1="1" x2="0">
          <stop stopColor="var(--lamp)" />
          <stop offset="1" stopColor="var(--lamp)" stopOpacity="0" />
        </linearGradient>
        <linearGradient id="bank" x2="0" y2="1">
          <stop stopColor="var(--page)" stopOpacity="0" />
          <stop offset=".9" stopColor="var(--page)" />
        </linearGradient>
      </defs>
      {count(26).map((star) => (
        <circle
          key={star}
          cx={760 + ((star * 337) % 830)}
          cy={14 + ((star * star * 23) % 170)}
          r={star % 4 ? 0.9 : 1.5}
          fill="#fff"
          opacity="var(--stars)"
        />
      ))}
      <circle cx="1230" cy="170" r="170" fill="url(#halo)" />
      <circle cx="1230" cy="170" r="50" fill="var(--orb)" />
      <path
        fill="var(--far)"
        d="M0 380l180-24 150 14 190-30 200-34 110-76 60 26 96-88 70 58 44-22 80 44 124-116 76 70 50-26 170 80V460H0z"
      />
      <path
        fill="var(--mid)"
        d="M0 420c200-30 330-10 520-30s300-90 460-84 240-30 360-50 190 10 260 24V460H0z"
      />
      <ellipse cx="1000" cy="330" rx="460" ry="44" fill="url(#wisp)" />
      <g transform="translate(150)">
        <path fill="var(--near)" fillRule="evenodd" d={`M590 304H1700V460H590z${ARCHES}`} />
        <path fill="var(--near)" d="M250 460c120-30 230-110 340-156h8V460z" />
        <path d="M588 303H1700" stroke="var(--iron)" strokeWidth="4" />
        {FIRS.map(([x, y, scale]) => (
          <path
            key={x}
            transform={`translate(${x} ${y}) scale(${scale})`}
            fill="var(--near)"
            d="M0-46l10 18H5l10 17H8L19 8H2v20h-4V8h-17l11-19h-7l10-17h-5z"
          />
        ))}
        <Train />
        <path d="M700 302v-68m0 12h-22" stroke="var(--iron)" strokeWidth="4" />
        <path d="M666 240h28v9h-28z" fill="#d9483b" />
        <circle cx="700" cy="232" r="13" fill="var(--lamp)" opacity=".3" />
        <circle cx="700" cy="232" r="5" fill="var(--lamp)" />
      </g>
      <ellipse cx="1250" cy="400" rx="520" ry="50" fill="url(#wisp)" />
      <ellipse cx="560" cy="410" rx="520" ry="54" fill="url(#wisp)" />
      <rect y="350" width="1600" height="112" fill="url(#bank)" />
    </svg>
  );
}

function Train() {
  return (
    <g transform="translate(850 264)" className="arriving">
      <path d="M6 21l-230-26v46z" fill="url(#beam)" opacity="var(--beam)" />
      {count(4).map((car) => (
        <g key={car} transform={`translate(${car * 112})`}>
          <path
            fill="var(--iron)"
            d={
              car
                ? "M0 6q0-5 5-5h98q5 0 5 5v18h4v4h-4v4H0z"
                : "M0 26Q8 1 40 1h63q5 0 5 5v18h4v4h-4v4H4q-5 0-4-6z"
            }
          />
          <path d="M14 34h16m48 0h16" stroke="var(--iron)" strokeWidth="7" strokeLinecap="round" />
          <path
            d={car ? "M9 13h91" : "M41 13h59"}
            stroke="var(--lamp)"
            strokeWidth="9"
            strokeDasharray="11 5"
          />
          <path d="M4 24h104" stroke="#d9483b" strokeWidth="2" />
        </g>
      ))}
      <path d="M14 16q7-8 18-8v8z" fill="var(--lamp)" />
      <circle cx="4" cy="22" r="3" fill="#fff6dc" />
    </g>
  );
}
