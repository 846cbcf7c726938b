import { FilePen, Plus } from "lucide-react";
import { useState } from "react";
import { Button, Dialog, Field, Notice, Segmented } from "../../../../shell";
import { money } from "../../format";
import type { PlayerView, Report } from "../../generated";
import { ItemIcon } from "../../parts/items";
import { useOwn, useSession } from "../../session";
import { entries, itemRow, nationName, tables } from "../../tables";
import { Stepper } from "../controls";
import { InterceptLine } from "./InterceptLine";
import { type Choices, compose, knownTowns } from "./sentences";

const { diplomacy: rules, limits } = tables;
const AGENCIES = "intelligence_agencies";

const foreignTowns = (view: PlayerView) =>
  knownTowns(view).filter(({ nation }) => nation !== view.seat);

export function whyNotForge(view: PlayerView): string | null {
  if (view.desk_scene.technologies.some(({ id, status }) => id === AGENCIES && status !== "known"))
    return `Forging needs ${tables.technologies[AGENCIES].name}.`;
  if (foreignTowns(view).length === 0) return "To forge a report, first find a foreign city.";
  return view.treasury.money < rules.forgery_cost
    ? `A forgery costs ${money(rules.forgery_cost)}, which you don't have.`
    : null;
}

export function ForgeryDialog({ onClose }: { onClose(): void }) {
  const session = useSession();
  const view = useOwn();
  const [kind, setKind] = useState<Report["kind"]>("city");
  const [cityId, setCityId] = useState<number>();
  const [defences, setDefences] = useState({ infantry: 1, armour: 0, artillery: 0, fortress: 0 });
  const [lines, setLines] = useState<Choices[]>([{ claim: "war_plan" }]);
  const towns = foreignTowns(view).filter(({ capital }) => capital || kind === "city");
  const town = towns.find(({ id }) => id === cityId) ?? towns[0];

  async function forge() {
    if (!town) return;
    const messages = lines.map((choices) => {
      const { to, said } = compose(view, town.nation, choices);
      return { to, said };
    });
    const content = kind === "city" ? { defences } : { messages };
    if (await session.call("forge_report", { city_id: town.id, ...content })) onClose();
  }

  return (
    <Dialog
      title="Forge a report"
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button variant="primary" icon={FilePen} disabled={!town} onClick={forge}>
            Forge for {money(rules.forgery_cost)}
          </Button>
        </>
      }
    >
      <div className="grid gap-3">
        <Segmented<Report["kind"]>
          hideLabel
          label="Kind"
          hint={
            kind === "city"
              ? "Make a city look weak to invite an attack, or strong to prevent one."
              : "Put words in another nation's mouth."
          }
          value={kind}
          onChange={setKind}
          options={[
            { value: "city", label: "City report" },
            { value: "comms", label: "Intercept" },
          ]}
        />
        {town ? (
          <Field label={kind === "city" ? "City" : "Intercepted in"}>
            {(props) => (
              <select
                {...props}
                className="input h-9"
                value={town.id}
                onChange={({ target }) => setCityId(Number(target.value))}
              >
                {towns.map(({ id, name, nation, capital }) => (
                  <option key={id} value={id}>
                    {name}, {capital ? "capital" : "city"} of {nationName(nation)}
                  </option>
                ))}
              </select>
            )}
          </Field>
        ) : (
          <Notice tone="warn">
            You have not found a foreign {kind === "city" ? "city" : "capital"} yet.
          </Notice>
        )}
        {town && kind === "city" && (
          <>
            <div className="grid rounded-xl bg-sunken px-2.5 py-1">
              {entries(defences).map(([item, count]) => (
                <div key={item} className="flex items-center gap-2 font-semibold text-sm">
                  <ItemIcon item={item} nation={town.nation} />
                  <span className="flex-1">{itemRow(item).name}</span>
                  <Stepper
                    label={itemRow(item).name}
                    value={count}
                    {...limits[item === "fortress" ? "forged_fortress" : "forged_soldiers"]}
                    onChange={(value) => setDefences({ ...defences, [item]: value })}
                  />
                </div>
              ))}
            </div>
            <p className="text-muted text-sm">
              Its reader finds it out by a look at the city within {rules.comparable_days} days, if
              it is wrong by {rules.soldiers_amiss} soldiers or more.
            </p>
          </>
        )}
        {town && kind === "comms" && (
          <>
            {lines.map((choices, index) => (
              <InterceptLine
                key={index}
                number={index + 1}
                sender={town.nation}
                choices={choices}
                onChange={(changed) => setLines(lines.with(index, changed))}
                onRemove={lines.length > 1 ? () => setLines(lines.toSpliced(index, 1)) : undefined}
              />
            ))}
            {lines.length < limits.forged_messages.most && (
              <Button
                size="sm"
                icon={Plus}
                onClick={() => setLines([...lines, { claim: "sabotage" }])}
              >
                Add a message
              </Button>
            )}
            <p className="text-muted text-sm">
              Its reader finds it out by intercepting {town.name} too, or at once if a message is
              said to be to or from the reader.
            </p>
          </>
        )}
      </div>
    </Dialog>
  );
}
