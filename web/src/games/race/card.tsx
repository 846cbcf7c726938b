import { t } from "@lingui/core/macro";
import type { GameCard } from "../../shell";
import { INK } from "./art/colours";
import { Kart } from "./art/Kart";
import { Chequers, Cloud } from "./art/scenery";
import { claimClassCode } from "./classroom/codes";
import { unlockSpeechOnFirstTap } from "./sound/voice";

// Every page loads this file. Listen from the start, since any tap may be the last before a race.
unlockSpeechOnFirstTap();

function Art({ className }: { className?: string }) {
  return (
    <svg
      viewBox="0 0 400 240"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
      direction="ltr"
      className={`[--cloud:#fff] ${className ?? ""}`}
    >
      <rect width="400" height="240" fill="#8ad6fa" />
      <circle cx="352" cy="54" r="22" fill="#ffd84a" />
      <Cloud x={48} y={66} size={0.8} />
      <path d="M0 104Q60 62 130 98T270 92T400 96V140H0Z" fill="#86d083" />
      <rect y="112" width="400" height="128" fill="#9fdc6c" />
      <rect y="124" width="400" height="92" fill="#fff" />
      <rect y="127" width="400" height="42" fill="#9fd4f5" />
      <rect y="171" width="400" height="42" fill="#ffab91" />
      <Chequers x={346} y={127} height={86} />
      <g transform="translate(126 162) scale(0.95)">
        <Kart seat={1} bot="steady" momentum={30} />
      </g>
      <g transform="translate(322 206) scale(1.25)">
        <Kart seat={0} bot={null} momentum={60} />
      </g>
      <g
        transform="translate(198 64) rotate(-3)"
        fontSize="34"
        fontWeight="900"
        textAnchor="middle"
      >
        <rect x="-92" y="-28" width="184" height="56" rx="18" fill="#fff" />
        <rect x="-27" y="-20" width="36" height="40" rx="9" fill="#ffd45e" />
        <text x="-56" y="12" fill="#1483d4">
          7 +
        </text>
        <text x="-9" y="12" fill={INK}>
          ?
        </text>
        <text x="50" y="12" fill={INK}>
          = 10
        </text>
      </g>
    </svg>
  );
}

const card: GameCard = {
  Art,
  title: t`Speed Complement Race`,
  summary: t`Find the missing number to race your friends, from pairs of 5 to times tables. For children, alone or in a class.`,
  bots: { steady: t`steady`, speedy: t`speedy`, chaotic: t`chaotic`, random: t`random` },
  translated: true,
  facts: [t`1 to 4 players`, t`2 to 5 minutes`, t`Ages 4 and up`],
  order: 2,
  quickStarts: [{}],
  links: [{ label: t`For teachers`, href: "/classes" }],
  claimCode: claimClassCode,
  routes: [
    { path: "/classes", load: () => import("./classroom/teacher/ClassesPage") },
    { path: "/card", load: () => import("./classroom/child/CardPage") },
    { path: "/teach/:code/:view?", load: () => import("./classroom/teacher/TeacherPage") },
    { path: "/c/:code", load: () => import("./classroom/child/ChildPage") },
  ],
};

export default card;
