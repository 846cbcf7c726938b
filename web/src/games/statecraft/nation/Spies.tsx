import { LocateFixed, Rocket } from "lucide-react";
import { Button } from "../../../shell";
import { Emblem, UnitIcon } from "../art/Art";
import { useCommands } from "../commands";
import { diplomacyAt } from "../diplomacy/pages";
import { date } from "../format";
import { Section } from "../parts/figures";
import { TimeLeft } from "../parts/items";
import { useMayAct, useOwn, useSession } from "../session";
import { tables } from "../tables";
import { useUi } from "../uiState";
import { ReportCard } from "./ReportCard";

const ROW = "flex items-center gap-2 rounded-xl border bg-raised px-2 py-1.5 text-sm leading-snug";

export function Spies() {
  const ui = useUi();
  const mayAct = useMayAct();
  const reports = useOwn((view) => view.desk_scene.reports);
  return (
    <div className="grid gap-5 wide:grid-cols-2">
      <div className="grid content-start gap-5">
        <Roster />
        <Satellites />
      </div>
      <Section title="Reports">
        {reports.length === 0 && (
          <p className="text-muted text-sm">
            {mayAct
              ? "None yet. A spy next to a foreign city can report on it, and next to a capital can intercept its private messages."
              : "None."}
          </p>
        )}
        {mayAct && (
          <Button size="sm" onClick={() => ui.set(diplomacyAt("reports"))}>
            Give, sell or forge a report
          </Button>
        )}
        {reports.toReversed().map((report) => (
          <ReportCard key={report.id} report={report} />
        ))}
      </Section>
    </div>
  );
}

function Roster() {
  const ui = useUi();
  const commands = useCommands();
  const mayAct = useMayAct();
  const seat = useOwn((view) => view.seat);
  const spies = useOwn((view) => view.desk_scene.spies);
  const { needs } = tables.units.spy;
  const missing = useOwn((view) =>
    view.desk_scene.technologies.some(({ id, status }) => id === needs && status !== "known"),
  );
  return (
    <Section title="Roster">
      {spies.length === 0 && (
        <div className={ROW}>
          <UnitIcon kind="spy" nation={seat} className="size-12 opacity-60 grayscale" />
          <p className="flex-1 text-muted">
            You have no spies.{" "}
            {mayAct &&
              (missing && needs
                ? `They need ${tables.technologies[needs].name}.`
                : "Train one in any city.")}
          </p>
          {mayAct && (
            <Button
              size="sm"
              onClick={() => (missing ? ui.set({ tab: "research" }) : commands.nextCity())}
            >
              {missing ? "See research" : "Go to a city"}
            </Button>
          )}
        </div>
      )}
      {spies.map(({ id, tile, where }) => (
        <div key={id} className={ROW}>
          <UnitIcon kind="spy" nation={seat} />
          <p className="flex-1">
            <b className="block">Spy {id}</b>
            {where}
          </p>
          <Button
            size="sm"
            icon={LocateFixed}
            aria-label={`Locate spy ${id}`}
            onClick={() => commands.goTo(tile, [id])}
          >
            Locate
          </Button>
        </div>
      ))}
    </Section>
  );
}

function Satellites() {
  const session = useSession();
  const commands = useCommands();
  const mayAct = useMayAct();
  const satellites = useOwn((view) => view.satellites);
  const sites = useOwn((view) => view.desk_scene.launch_sites);
  if (!mayAct && satellites.length === 0) return null;
  return (
    <Section title="Satellites">
      {satellites.map(({ next_sweep: sweep, last_spot: spot }, index) => (
        <div key={index} className={ROW}>
          <Emblem name="satellite" className="m-1 size-8" />
          <p className="flex-1">
            <b className="block">Satellite {index + 1}</b>
            Next sweep: {date(sweep)}, in <TimeLeft until={sweep} />
          </p>
          {spot !== null && (
            <Button size="sm" onClick={() => commands.goTo(spot)}>
              Last sweep
            </Button>
          )}
        </div>
      ))}
      {sites.length === 0 && (
        <p className="text-muted text-sm">
          A space launch centre puts satellites in orbit, and each sweep uncovers a patch of the map
          for good.
        </p>
      )}
      {sites.map(({ city_id, name, why_not: whyNot }) => (
        <div key={city_id} className="grid justify-items-start gap-1">
          <Button
            variant="primary"
            icon={Rocket}
            disabled={!mayAct || whyNot !== null}
            onClick={() => session.call("launch_satellite", { city_id })}
          >
            Launch from {name}
          </Button>
          <p className="text-muted text-sm">
            {whyNot ?? "It is free, and every nation will hear of it."}
          </p>
        </div>
      ))}
    </Section>
  );
}
