import { t } from "@lingui/core/macro";
import { WifiOff } from "lucide-react";
import type { ReactNode } from "react";
import { LanguageButton, ThemeButton, useTitle } from "../../../../shell";
import { Kart } from "../../art/Kart";
import { Bunting, Cloud, Hills, Sheep, Sky, Tree } from "../../art/scenery";
import { upTo } from "../../sequences";
import "../../race.css";
import "../refusals";

const WIDTH = 1200;

interface ScenicPageProps {
  title?: string;
  /** The server does not answer. */
  offline?: boolean;
  /** Lets the content fill a large screen. */
  wide?: boolean;
  children: ReactNode;
}

/** The page layout, with a landscape behind it, for the children's pages and the projector. */
export function ScenicPage({ title, offline, wide, children }: ScenicPageProps) {
  useTitle(title);
  return (
    <div className="race-world relative isolate flex min-h-dvh flex-col touch-manipulation overflow-hidden bg-[linear-gradient(var(--sky-top),var(--sky-low))]">
      <svg
        aria-hidden="true"
        viewBox={`0 0 ${WIDTH} 360`}
        preserveAspectRatio="xMidYMin slice"
        className="absolute inset-x-0 top-12 -z-10 h-80 w-full"
      >
        <g transform="translate(290 0)">
          <Sky width={WIDTH} height={260} />
        </g>
        <Cloud x={170} y={110} size={1.5} />
        <Cloud x={300} y={230} />
        <Cloud x={960} y={220} size={1.2} />
      </svg>
      <header className="sign flex h-12 shrink-0 items-center gap-3 ps-4 pe-1">
        <p className="me-auto truncate font-display text-xl">
          <bdi>{title}</bdi>
        </p>
        <p role="status" className="flex items-center gap-2 font-semibold text-lamp">
          {offline && (
            <>
              <WifiOff aria-hidden className="size-5 animate-pulse" />
              {t`Reconnecting…`}
            </>
          )}
        </p>
        <LanguageButton />
        <ThemeButton />
      </header>
      <main
        className={`mx-auto grid w-full flex-1 grid-cols-1 content-center justify-items-center gap-5 p-4 ${wide ? "max-w-[92rem]" : "max-w-5xl"}`}
      >
        {children}
      </main>
      <svg
        aria-hidden="true"
        viewBox={`0 0 ${WIDTH} 190`}
        preserveAspectRatio="xMidYMax slice"
        className="-z-1 h-[22dvh] min-h-28 w-full shrink-0 overflow-visible"
      >
        <Hills width={WIDTH} y={70} floor={190} rise={64} seed={4} fill="var(--far)" />
        <Hills width={WIDTH} y={96} floor={190} rise={40} seed={9} fill="var(--hill)" />
        <rect y="94" width={WIDTH} height="96" fill="var(--grass)" />
        {[130, 230, 950, 1070].map((x, nth) => (
          <Tree key={x} x={x} y={112} pine={nth % 3 === 0} />
        ))}
        <Sheep x={870} y={114} />
        <Bunting x={410} y={56} width={380} />
        <rect y="126" width={WIDTH} height="50" fill="var(--road)" />
        {upTo(4).map((seat) => (
          <g key={seat} transform={`translate(${480 + seat * 110} 164)`}>
            <Kart seat={seat} bot={null} />
          </g>
        ))}
      </svg>
    </div>
  );
}
