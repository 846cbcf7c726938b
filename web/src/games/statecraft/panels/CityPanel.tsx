import { Clock, Lock, X } from "lucide-react";
import { useState } from "react";
import { Badge, IconButton, Tabs } from "../../../shell";
import { BattleCards } from "../battles/BattleCard";
import { isRunning } from "../battles/battles";
import { money, people, signed, span, whole } from "../format";
import type { Card, Cause, CityView } from "../generated";
import { disabledWithReason, useTooltip } from "../parts/controls";
import { Causes, Figure, Ledger, ResourceFigures, Section } from "../parts/figures";
import { ItemIcon, JobBar, TimeLeft } from "../parts/items";
import { useMayAct, useOwn, useReadout, useSession } from "../session";
import { buildingLevels, isUnit, itemRow, peopleName, tables } from "../tables";

const TABS = [
  { id: "train", label: "Train" },
  { id: "build", label: "Build" },
  { id: "about", label: "About" },
] as const;

export function CityPanel({ city }: { city: CityView }) {
  const readout = useReadout("inspect_city", { city_id: city.id });
  const mayAct = useMayAct();
  const bombed = useOwn((view) => view.scene.tiles[city.id]?.bombed);
  const [tab, setTab] = useState<(typeof TABS)[number]["id"]>("train");
  return (
    <>
      <p className="flex flex-wrap items-center gap-x-2 gap-y-1 font-semibold text-[13px]">
        <Figure emblem="people" label="people">
          {people(city.population)}
        </Figure>
        <Figure emblem="money" label="money a day">
          {signed(city.money, money)}
        </Figure>
        <Figure emblem="science" label="science a day">
          {whole(city.science)}
        </Figure>
        <ResourceFigures amounts={city.yields} />
        {city.unrest > 0 && <Badge tone="bad">Unrest {city.unrest}%</Badge>}
        {bombed && <Badge tone="bad">Bombed</Badge>}
        {city.walls < 100 && <Badge tone="bad">Walls {city.walls}%</Badge>}
      </p>
      <BattleCards wanted={(battle) => battle.tile === city.id && isRunning(battle)} />
      <Queue city={city} />
      {mayAct ? (
        <Tabs
          label="City"
          tabs={TABS}
          value={tab}
          onChange={(id) => setTab(id)}
          className="-mt-2"
          panelClassName="pt-2"
        >
          {tab === "about" ? (
            <About city={city} unrest={readout?.unrest ?? []} />
          ) : (
            <ul className="grid min-h-40 content-start gap-1.5 pointer-fine:grid-cols-2">
              {readout?.[tab].map((card) => (
                <ItemCard key={card.item} card={card} city={city} />
              ))}
            </ul>
          )}
        </Tabs>
      ) : (
        <About city={city} unrest={[]} />
      )}
    </>
  );
}

function Queue({ city }: { city: CityView }) {
  const session = useSession();
  const mayAct = useMayAct();
  const seat = useOwn((view) => view.seat);
  const [current, ...waiting] = city.queue;
  const cancel = (position: number) =>
    session.call("cancel_production", { city_id: city.id, position });
  // The queue has a fixed height, so that the cards below don't move under the finger. It is
  // sticky, so that an order given far down the list is seen to arrive.
  return (
    <div className="sticky -top-3 z-10 flex h-12 items-center gap-0.5 rounded-xl bg-sunken px-1.5 text-sm ring-4 ring-surface short:h-10">
      {city.queue.length === 0 && (
        <span className="px-1.5 text-muted">Nothing is being made here.</span>
      )}
      {current && (
        <div className="flex min-w-0 flex-1 items-center gap-1.5">
          <ItemIcon
            item={current.item}
            nation={seat}
            className={`size-9 ${waiting.length > 2 ? "max-sm:hidden" : ""}`}
          />
          <span className="grid min-w-0 flex-1 grid-cols-1 gap-1">
            <span className="flex justify-between gap-1 whitespace-nowrap leading-none">
              <b className="truncate">{itemRow(current.item).name}</b>
              <TimeLeft until={current.done} />
            </span>
            <JobBar job={current} />
          </span>
          {mayAct && (
            <IconButton
              icon={X}
              size="sm"
              className="w-6"
              label={`Cancel ${itemRow(current.item).name}`}
              onClick={() => cancel(0)}
            />
          )}
        </div>
      )}
      {waiting.map(({ item, done }, index) => (
        <button
          key={`${item}${done}`}
          type="button"
          disabled={!mayAct}
          aria-label={`${mayAct ? "Cancel " : ""}${itemRow(item).name}`}
          onClick={() => cancel(index + 1)}
          className="relative shrink-0 rounded-lg enabled:hover:bg-ink/10"
        >
          <ItemIcon item={item} nation={seat} className="size-8" />
          {mayAct && (
            <X aria-hidden className="absolute -top-0.5 right-0 size-3.5 rounded-full bg-raised" />
          )}
        </button>
      ))}
    </div>
  );
}

function ItemCard({ card, city }: { card: Card; city: CityView }) {
  const session = useSession();
  const seat = useOwn((view) => view.seat);
  const { item, level, cost, hours, why_not: whyNot } = card;
  const row = itemRow(item);
  const unit = isUnit(item) ? tables.units[item] : null;
  const locked = useOwn((view) =>
    view.desk_scene.technologies.some(({ id, status }) => id === row.needs && status !== "known"),
  );
  const tooExpensive = useOwn((view) => view.treasury.money < cost);
  const queued = city.queue.filter((job) => job.item === item).length;
  const { trigger, tooltip } = useTooltip(
    <>
      {row.text}
      {unit && (
        <span className="mt-1 flex flex-wrap gap-x-2 text-muted">
          {unit.defence > 0 && (
            <span className="w-full">
              Attack {unit.attack} · Defence {unit.defence} · Speed {unit.speed}
            </span>
          )}
          Upkeep <ResourceFigures amounts={unit.upkeep} />
        </span>
      )}
      {whyNot && <b className="mt-1 block text-warn">{whyNot}</b>}
    </>,
  );
  const order = () =>
    isUnit(item)
      ? session.call("train", { city_id: city.id, unit: item })
      : session.call("build", { city_id: city.id, building: item });

  return (
    <li className={`grid ${locked ? "order-1" : ""}`}>
      <button
        type="button"
        {...trigger}
        {...disabledWithReason(whyNot, order)}
        className="group relative flex min-h-14 scroll-mt-14 items-center gap-1 rounded-xl border border-edge/50 bg-raised p-1 text-left -outline-offset-2 hover:border-ink aria-disabled:cursor-not-allowed! aria-disabled:border-line aria-disabled:bg-transparent aria-disabled:text-muted"
      >
        <ItemIcon
          item={item}
          nation={seat}
          className={`size-11 group-aria-disabled:opacity-55 ${locked ? "grayscale" : ""}`}
        />
        <span className="grid min-w-0 gap-0.5 text-xs leading-tight">
          <b className="text-sm leading-tight">
            {row.name}
            {level !== null && level > 1 && ` ${level}`}
          </b>
          {!locked && <span className="text-muted pointer-fine:hidden">{row.text}</span>}
          {locked && row.needs ? (
            <span>
              <Lock aria-hidden className="mr-0.5 inline size-3 align-[-1px]" /> Needs{" "}
              {tables.technologies[row.needs].name}
            </span>
          ) : whyNot && !tooExpensive ? (
            <span className="line-clamp-2">{whyNot}</span>
          ) : (
            <span className="flex flex-wrap items-center gap-x-1.5">
              <Figure emblem="money" label="cost">
                <span className={tooExpensive ? "text-bad" : ""}>{money(cost)}</span>
              </Figure>
              <span className="flex items-center gap-0.5 text-muted">
                <Clock aria-hidden className="size-3" />
                {span(hours)}
              </span>
            </span>
          )}
        </span>
        {queued > 0 && (
          <span className="absolute bottom-0.5 left-0.5 rounded-full bg-lamp px-1 font-bold text-[10px] text-on-lamp">
            {queued} queued
          </span>
        )}
      </button>
      {tooltip}
    </li>
  );
}

function About({ city, unrest }: { city: CityView; unrest: Cause[] }) {
  const seat = useOwn((view) => view.seat);
  const buildings = buildingLevels(city.buildings);
  return (
    <div className="grid gap-3">
      <BattleCards wanted={(battle) => battle.tile === city.id && !isRunning(battle)} />
      <Section title="People">
        <Ledger
          lines={[
            ...Object.entries(city.peoples).map(
              ([nation, count]) => [peopleName(Number(nation)), people(count)] as const,
            ),
            ["Room for", people(city.room)],
            ["Migration a day", signed(city.migration, people)],
          ]}
        />
      </Section>
      {unrest.length > 0 && (
        <Section title="Unrest">
          <Causes causes={unrest} harmful />
        </Section>
      )}
      <Section title="Buildings">
        {buildings.length === 0 && <p className="text-muted text-sm">None yet.</p>}
        {buildings.map(([kind, level]) => (
          <p key={kind} className="flex items-center gap-2 text-sm leading-tight">
            <ItemIcon item={kind} nation={seat} />
            <span>
              <b>
                {tables.buildings[kind].name}, level {level}.
              </b>{" "}
              <span className="text-muted">{tables.buildings[kind].text}</span>
            </span>
          </p>
        ))}
      </Section>
    </div>
  );
}
