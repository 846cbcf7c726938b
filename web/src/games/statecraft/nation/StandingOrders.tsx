import { X } from "lucide-react";
import { useState } from "react";
import { Button, Field, IconButton, Switch, toast } from "../../../shell";
import { money } from "../format";
import type { Quota } from "../generated";
import { Section } from "../parts/figures";
import { ItemIcon } from "../parts/items";
import { useMayAct, useOwn, useSession } from "../session";
import { entries, type Technology, tables, type UnitKind } from "../tables";

const RESERVES = [0, 500, 1000, 2000, 5000, 10_000, 20_000];
const PANEL = "rounded-xl border bg-raised p-3";

/** The governor, research queue and units to keep. Replays from release 0.1.0 have none. */
export function StandingOrders() {
  const orders = useOwn((view) => view.standing_orders);
  const mayAct = useMayAct();
  if (!orders) return <p className="text-muted text-sm">This match had no standing orders.</p>;
  return (
    <fieldset disabled={!mayAct} className="grid min-w-0 gap-3 sm:grid-cols-2">
      <Governor on={orders.governor} reserve={orders.reserve} />
      <ResearchQueue queue={orders.research_queue} />
      <Quotas quotas={orders.keep_units} />
    </fieldset>
  );
}

function Governor({ on, reserve }: { on: boolean; reserve: number }) {
  const session = useSession();
  // An agent may have set any sum.
  const reserves = [...new Set([...RESERVES, reserve])].sort((a, b) => a - b);
  return (
    <Section title="Building" className={PANEL}>
      <Switch
        label="Governor"
        hint="Idle cities build the factory, port, laboratory, mine or power plant that pays best."
        value={on}
        onChange={(wanted) => session.call("set_governor", { on: wanted, reserve })}
      />
      <Field label="Reserve" hint="No standing order spends this money.">
        {(props) => (
          <select
            {...props}
            className="input h-9"
            value={reserve}
            onChange={({ target }) =>
              session.call("set_governor", { on, reserve: Number(target.value) })
            }
          >
            {reserves.map((sum) => (
              <option key={sum} value={sum}>
                {sum ? money(sum) : "None"}
              </option>
            ))}
          </select>
        )}
      </Field>
    </Section>
  );
}

function ResearchQueue({ queue }: { queue: Technology[] }) {
  const session = useSession();
  const goal = useOwn((view) => view.research.goal);
  const technologies = useOwn((view) => view.desk_scene.technologies);
  const choices = technologies.filter(
    ({ id, status }) => status !== "known" && id !== goal && !queue.includes(id),
  );
  const replace = (wanted: Technology[]) =>
    session.call("queue_research", { technologies: wanted });
  return (
    <Section title="Research" className={PANEL}>
      <p className="text-sm">
        {goal ? (
          <>
            The goal now is <b>{tables.technologies[goal].name}</b>.
            {queue.length > 0 && " After it:"}
          </>
        ) : (
          <span className="text-muted">Nothing is being researched.</span>
        )}
      </p>
      {queue.length > 0 && (
        <ol className="flex flex-wrap gap-1.5 text-sm">
          {queue.map((id, index) => (
            <li key={id} className="flex items-center rounded-lg bg-sunken pl-2.5 font-semibold">
              {index + 1}. {tables.technologies[id].name}
              <IconButton
                icon={X}
                size="sm"
                label={`Remove ${tables.technologies[id].name}`}
                onClick={() => replace(queue.filter((other) => other !== id))}
              />
            </li>
          ))}
        </ol>
      )}
      {choices.length > 0 && (
        <Field label="Add to the queue">
          {(props) => (
            <select
              {...props}
              className="input h-9"
              value=""
              onChange={({ target }) => replace([...queue, target.value as Technology])}
            >
              <option value="">Choose a technology</option>
              {choices.map(({ id }) => (
                <option key={id} value={id}>
                  {tables.technologies[id].name}
                </option>
              ))}
            </select>
          )}
        </Field>
      )}
    </Section>
  );
}

function Quotas({ quotas }: { quotas: Quota[] }) {
  const session = useSession();
  const seat = useOwn((view) => view.seat);
  const cities = useOwn((view) => view.desk_scene.cities);
  return (
    <Section title="Units to keep" className={`${PANEL} sm:col-span-2`}>
      <p className="text-muted text-sm">
        A city trains the unit whenever you have too few and can pay, before the governor builds.
        For settlers, your cities count too.
      </p>
      {quotas.map((quota) => (
        <p key={quota.unit} className="flex items-center gap-2 border-b text-sm">
          <ItemIcon item={quota.unit} nation={seat} className="size-9" />
          <span className="flex-1">
            <b>
              {quota.unit === "settler" ? "Cities and settlers" : tables.units[quota.unit].name} ×{" "}
              {quota.count}
            </b>
            , trained in {cities[quota.city_id]?.name}
          </span>
          <IconButton
            icon={X}
            size="sm"
            label={`End the order for ${tables.units[quota.unit].name}`}
            onClick={() => session.call("keep_units", { ...quota, count: 0 })}
          />
        </p>
      ))}
      <NewQuota />
    </Section>
  );
}

function NewQuota() {
  const session = useSession();
  const { cities, technologies } = useOwn((view) => view.desk_scene);
  const [unit, setUnit] = useState<UnitKind>("infantry");
  const [count, setCount] = useState("4");
  const [chosen, choose] = useState("");
  const all = Object.values(cities);
  const city = cities[chosen] ?? all.find(({ capital }) => capital) ?? all[0];
  const unlocked = entries(tables.units).filter(([, { needs }]) =>
    technologies.every(({ id, status }) => id !== needs || status === "known"),
  );
  const { least, most } = tables.limits.units_to_keep;
  if (!city) return null;
  return (
    <form
      className="grid grid-cols-2 items-end gap-2 sm:grid-cols-[1fr_9rem_1fr_auto]"
      onSubmit={async (event) => {
        event.preventDefault();
        const quota = { unit, count: Number(count), city_id: city.id };
        if ((await session.call("keep_units", quota)) !== undefined)
          toast(`${city.name} has the order.`, "good");
      }}
    >
      <Field label="Unit">
        {(props) => (
          <select
            {...props}
            className="input h-10"
            value={unit}
            onChange={({ target }) => setUnit(target.value as UnitKind)}
          >
            {unlocked.map(([kind, { name }]) => (
              <option key={kind} value={kind}>
                {name}
              </option>
            ))}
          </select>
        )}
      </Field>
      <Field label={`How many (${least} to ${most})`}>
        {(props) => (
          <input
            {...props}
            required
            type="number"
            min={least}
            max={most}
            className="input h-10"
            value={count}
            onChange={({ target }) => setCount(target.value)}
          />
        )}
      </Field>
      <Field label="Trained in">
        {(props) => (
          <select
            {...props}
            className="input h-10"
            value={city.id}
            onChange={({ target }) => choose(target.value)}
          >
            {all.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        )}
      </Field>
      <Button type="submit">Give the order</Button>
    </form>
  );
}
