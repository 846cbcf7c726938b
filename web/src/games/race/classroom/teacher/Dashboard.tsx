import { t } from "@lingui/core/macro";
import { ChartLine, Flag, Grid3x3, QrCode, Settings2, UsersRound, WifiOff } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { buttonClass, Notice, Page, Tabs } from "../../../../shell";
import { ClassSettings } from "./ClassSettings";
import { Children } from "./children/Children";
import { Races } from "./lesson/Races";
import { Practice } from "./practice/Practice";
import { HeatMap } from "./records/HeatMap";
import { Progress } from "./records/Progress";
import { useTeaching } from "./teaching";

const PANELS = {
  races: { label: t`Races`, Icon: Flag, Panel: Races },
  children: { label: t`Children`, Icon: UsersRound, Panel: Children },
  cards: { label: t`Cards`, Icon: QrCode, Panel: Practice },
  map: {
    label: t({ message: "Heat map", comment: "A coloured table of who knows what. Not a race." }),
    Icon: Grid3x3,
    Panel: HeatMap,
  },
  progress: { label: t`Progress`, Icon: ChartLine, Panel: Progress },
  settings: { label: t`Settings`, Icon: Settings2, Panel: ClassSettings },
};
type PanelId = keyof typeof PANELS;
const TABS = Object.entries(PANELS).map(([id, { label, Icon }]) => ({
  id: id as PanelId,
  label: (
    <>
      <Icon aria-hidden className="size-4.5 max-sm:hidden" />
      <span className="sm:text-base">{label}</span>
    </>
  ),
}));

/** The teacher's main page. */
export function Dashboard() {
  const { group, problem } = useTeaching();
  const [tab, setTab] = useState<PanelId>("races");
  const { Panel } = PANELS[tab];
  const classes = (
    <Link href="/classes" className={buttonClass({ variant: "ghost" })}>
      {t`Your classes`}
    </Link>
  );
  return (
    <Page title={group.title} controls={classes}>
      <h1 className="-mt-2 mb-1 break-words font-display text-3xl">
        <bdi>{group.title}</bdi>
      </h1>
      {problem && (
        <Notice tone="warn" icon={WifiOff} className="my-2">
          {problem} {t`This page keeps trying.`}
        </Notice>
      )}
      <Tabs<PanelId>
        label={t`The class`}
        tabs={TABS}
        value={tab}
        onChange={setTab}
        className="max-sm:*:first:grid max-sm:*:first:grid-cols-3"
        panelClassName="overflow-visible! pt-5"
      >
        <Panel />
      </Tabs>
    </Page>
  );
}
