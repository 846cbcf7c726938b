import type { ReactNode } from "react";
import { RoomControls, useNow } from "../../../shell";
import { Emblem, Flag } from "../art/Art";
import type { SymbolName } from "../art/symbols";
import { amount, money, signed, timeOfDay, whole } from "../format";
import { Meter } from "../parts/figures";
import { useOwn, useView } from "../session";
import { nationName, RESOURCES, tables } from "../tables";
import { type NationTab, useUi } from "../uiState";

export function Header() {
  const seat = useView((view) => (view.desk_scene ? view.seat : undefined));
  return (
    <header className="sign z-10 shadow-card">
      <div className="flex flex-wrap items-center gap-x-3 px-2 py-1 short:flex-nowrap short:gap-x-1 short:py-0">
        <div className="flex min-w-0 @3xl:flex-none flex-1 items-center gap-2.5 pl-1 short:flex-none">
          {seat !== undefined && <Flag nation={seat} className="h-6 short:max-sm:hidden" />}
          <div className="leading-tight">
            <h1 className="font-display leading-tight">
              {seat === undefined ? "Statecraft" : nationName(seat)}
            </h1>
            <Calendar />
          </div>
        </div>
        {seat !== undefined ? <Accounts /> : <Standings />}
        <div className="ml-auto">
          <RoomControls />
        </div>
      </div>
    </header>
  );
}

const STRIP =
  "@3xl:order-none order-last flex @3xl:w-auto w-full @3xl:flex-1 @3xl:justify-center justify-evenly @3xl:gap-2 short:order-none short:w-auto short:flex-1";

function Calendar() {
  const day = useView((view) => view.day);
  const lastDay = useView((view) => view.last_day);
  const now = useNow();
  return (
    <p className="whitespace-nowrap text-muted text-xs tabular-nums">
      Day {day} of {lastDay}
      <span className="max-sm:hidden"> · {timeOfDay(now)}</span>
    </p>
  );
}

function Accounts() {
  const treasury = useOwn((view) => view.treasury);
  const resources = useOwn((view) => view.resources);
  const research = useOwn((view) => view.research);
  const score = useOwn((view) => view.score.total);
  const studied = research.current && tables.technologies[research.current];
  return (
    <div className={STRIP}>
      <Account emblem="money" label="Money" tab="economy" value={money(treasury.money)}>
        <Trend change={treasury.output - treasury.propaganda} say={whole} />
      </Account>
      {RESOURCES.map((resource) => {
        const { stock = 0, made = 0, upkeep = 0 } = resources[resource] ?? {};
        return (
          <Account
            key={resource}
            emblem={resource}
            label={tables.resources[resource].name}
            tab="resources"
            value={amount(stock)}
          >
            <Trend change={made - upkeep} say={amount} />
          </Account>
        );
      })}
      <Account
        emblem="science"
        label="Research"
        tab="research"
        value={
          <>
            <span className="@6xl:block hidden max-w-36 truncate">
              {studied?.name ?? "No research"}
            </span>
            <span className="@6xl:hidden">
              {studied
                ? `${Math.min(99, Math.floor((100 * research.science) / studied.cost))}%`
                : "None"}
            </span>
          </>
        }
      >
        <Meter share={studied ? research.science / studied.cost : 0} className="my-1 h-1.5" />
      </Account>
      <div className="@6xl:contents hidden">
        <Account emblem="star" label="Score" tab="economy" value={whole(score)}>
          <span className="text-muted">score</span>
        </Account>
      </div>
    </div>
  );
}

function Trend({ change, say }: { change: number; say(value: number): string }) {
  return (
    <span className={change < 0 ? "text-bad" : "text-good"}>
      {signed(change, say)}
      <span className="@6xl:inline hidden text-muted"> a day</span>
    </span>
  );
}

function Account(props: {
  emblem: SymbolName;
  label: string;
  tab: NationTab;
  value: ReactNode;
  children: ReactNode;
}) {
  const ui = useUi();
  return (
    <button
      type="button"
      title={props.label}
      onClick={() => ui.set({ window: "nation", tab: props.tab })}
      className="flex items-center @6xl:gap-1.5 gap-1 rounded-lg @6xl:px-2 px-0.5 py-0.5 max-[22.5rem]:gap-0.5 text-left hover:bg-ink/10"
    >
      <Emblem name={props.emblem} className="@6xl:size-6 size-5 max-[22.5rem]:size-4" />
      <span className="sr-only">{props.label}</span>
      <span className="grid whitespace-nowrap text-[11px] tabular-nums leading-tight">
        <b className="text-sm leading-tight">{props.value}</b>
        {props.children}
      </span>
    </button>
  );
}

function Standings() {
  const standings = useView((view) => view.standings);
  if (!standings) return null;
  return (
    <ul aria-label="Scores" className={`${STRIP} flex-wrap px-1 py-1 text-sm`}>
      {standings.map(({ total }, nation) => (
        <li key={nationName(nation)} className="flex items-center gap-1.5 @3xl:px-1.5">
          <Flag nation={nation} />
          <span className="@4xl:not-sr-only sr-only text-muted">{nationName(nation)}</span>
          <b className="tabular-nums">{whole(total)}</b>
        </li>
      ))}
    </ul>
  );
}
