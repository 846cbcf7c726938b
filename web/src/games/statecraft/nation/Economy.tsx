import type { ReactNode } from "react";
import { Notice } from "../../../shell";
import { Emblem } from "../art/Art";
import type { SymbolName } from "../art/symbols";
import { useCommands } from "../commands";
import { amount, money, people, signed, whole } from "../format";
import { Ledger, Meter, ResourceFigures, Section, Signed } from "../parts/figures";
import { ItemIcon, TimeLeft } from "../parts/items";
import { useMayAct, useOwn } from "../session";
import { buildingLevels, entries, itemRow, RESOURCES, tables } from "../tables";

function Account(props: { emblem: SymbolName; title: string; total: string; children: ReactNode }) {
  return (
    <section className="grid content-start gap-2 rounded-xl border bg-raised p-3">
      <div className="flex items-center gap-2.5">
        <Emblem name={props.emblem} className="size-10" />
        <div>
          <h3 className="eyebrow">{props.title}</h3>
          <p className="font-bold text-2xl tabular-nums leading-tight">{props.total}</p>
        </div>
      </div>
      {props.children}
    </section>
  );
}

export function Economy() {
  const commands = useCommands();
  const { treasury, score, seat, desk_scene: panels, last_day: lastDay } = useOwn();
  const cities = Object.values(panels.cities);
  return (
    <div className="grid gap-4">
      <div className="grid gap-3 sm:grid-cols-2">
        <Account emblem="money" title="Treasury" total={money(treasury.money)}>
          <Ledger
            lines={[
              ["Output of your tiles", signed(treasury.output, money)],
              ["Propaganda", treasury.propaganda ? signed(-treasury.propaganda, money) : "None"],
              ["Each day", signed(treasury.output - treasury.propaganda, money)],
            ]}
          />
        </Account>
        <Account emblem="star" title="Score" total={whole(score.total)}>
          <Ledger
            lines={[
              ["Output", whole(score.output)],
              ["People", whole(score.people)],
              ["Technology", whole(score.technology)],
            ]}
          />
          <p className="text-muted text-xs">
            The highest on day {lastDay} wins, unless a nation takes every capital first. Rivals'
            scores are secret.
          </p>
        </Account>
      </div>
      <Section title="Cities">
        <table className="w-full text-right text-sm tabular-nums [&_td]:py-1 [&_td]:pl-2 [&_tr]:border-b">
          <thead className="text-muted">
            <tr>
              <th className="text-left">City</th>
              <th>People</th>
              <th>A day</th>
              <th className="max-sm:hidden">Unrest</th>
              <th className="max-sm:hidden">Buildings</th>
              <th>Making</th>
            </tr>
          </thead>
          <tbody>
            {cities.map(
              ({
                id,
                name,
                capital,
                population,
                money: output,
                unrest,
                buildings,
                queue: [job],
              }) => (
                <tr key={id} className="h-10">
                  <th className="text-left">
                    <button type="button" className="link py-1" onClick={() => commands.goTo(id)}>
                      {name}
                    </button>{" "}
                    {capital && <Emblem name="star" />}
                  </th>
                  <td>{people(population)}</td>
                  <td>{money(output)}</td>
                  <td className={`max-sm:hidden ${unrest ? "text-bad" : ""}`}>{unrest}%</td>
                  <td className="max-sm:hidden">
                    {buildingLevels(buildings).map(([kind, level]) => (
                      <span
                        key={kind}
                        role="img"
                        aria-label={`${itemRow(kind).name} ${level}`}
                        title={itemRow(kind).name}
                        className="inline-flex items-end text-xs"
                      >
                        <ItemIcon item={kind} nation={seat} className="size-7" />
                        {level}
                      </span>
                    ))}
                  </td>
                  <td>
                    {job ? (
                      <>
                        {itemRow(job.item).name}, <TimeLeft until={job.done} />
                      </>
                    ) : (
                      <span className="text-warn">Nothing</span>
                    )}
                  </td>
                </tr>
              ),
            )}
          </tbody>
        </table>
      </Section>
    </div>
  );
}

export function Resources() {
  const { resources, uranium, scene, seat } = useOwn();
  const mayAct = useMayAct();
  const units = Object.values(scene.units);
  const sources = (resource: (typeof RESOURCES)[number]) =>
    [...entries(tables.features), ...entries(tables.buildings)].flatMap(([, row]) =>
      row.yields[resource] ? row.name.toLowerCase() : [],
    );
  return (
    <div className="grid gap-4">
      <div className="grid gap-3 sm:grid-cols-3">
        {RESOURCES.map((resource) => {
          const { stock = 0, made = 0, upkeep = 0 } = resources[resource] ?? {};
          const { name, storage } = tables.resources[resource];
          return (
            <Account key={resource} emblem={resource} title={name} total={whole(stock)}>
              <Meter share={stock / storage} />
              <Ledger
                lines={[
                  ["Storage", whole(storage)],
                  ["Made", amount(made)],
                  ["Upkeep", amount(upkeep)],
                  ["Each day", <Signed key="net" value={made - upkeep} />],
                ]}
              />
              <p className="text-muted text-xs">More comes from: {sources(resource).join(", ")}.</p>
              {stock <= 0 && made < upkeep && (
                <Notice tone="warn">Unpaid units are wearing down.</Notice>
              )}
            </Account>
          );
        })}
      </div>
      <div className="grid gap-4 sm:grid-cols-[2fr_1fr]">
        <Section title="Upkeep each day">
          {units.length === 0 && <p className="text-muted text-sm">You have no units.</p>}
          {entries(tables.units).map(([kind, row]) => {
            const count = units.filter((unit) => unit.kind === kind).length;
            const upkeep = Object.fromEntries(
              entries(row.upkeep).map(([resource, each]) => [resource, each * count]),
            );
            return (
              count > 0 && (
                <p key={kind} className="flex items-center gap-3 border-b text-sm">
                  <ItemIcon item={kind} nation={seat} className="size-9" />
                  <b className="flex-1">
                    {row.name} × {count}
                  </b>
                  <ResourceFigures amounts={upkeep} />
                </p>
              )
            );
          })}
        </Section>
        <Account emblem="uranium" title="The bomb" total={`${uranium}%`}>
          <Meter share={uranium / 100} />
          <p className="text-muted text-xs">
            Enrichment centres fill the stockpile.
            {mayAct && " When it is full, choose a foreign city on the map to strike it."}
          </p>
        </Account>
      </div>
    </div>
  );
}
