import { X } from "lucide-react";
import { IconButton } from "../../../../shell";
import { Flag } from "../../art/Art";
import { money, whole } from "../../format";
import { disabledWithReason } from "../../parts/controls";
import { tables } from "../../tables";
import { Chip, DayStepper, NationChoice, Stepper } from "../controls";
import { ReportPicker } from "../reports/ReportPicker";
import {
  available,
  type Draft,
  enemiesFor,
  initialTerm,
  type Place,
  type Side,
  stepOf,
  subjectsFor,
  whyNotAdd,
  without,
} from "./draft";
import {
  isGood,
  MEANINGS,
  onlyTreaty,
  PROMISES,
  TERMS,
  type Term,
  TermIcon,
  termName,
  termsIn,
} from "./terms";

interface SideProps {
  place: Place;
  terms: Side;
  onChange(terms: Side): void;
}

const GROUPS = [
  { label: "Add", terms: TERMS.filter((term) => !PROMISES.some((kind) => kind === term)) },
  { label: "Add a promise", terms: PROMISES },
];

/** One side's terms, and buttons to add more. */
export function SideEditor({ place, terms, treaty, onChange }: SideProps & Pick<Draft, "treaty">) {
  const giving = place.side === "give";
  const title = giving ? "You give" : "You get";
  const added = termsIn(terms);
  return (
    <fieldset aria-label={title} className="flex min-w-0 flex-col gap-2 rounded-xl bg-sunken p-2.5">
      <h3 className="flex items-center gap-2 font-display text-lg leading-none">
        <Flag nation={giving ? place.view.seat : place.partner} className="h-4" />
        {title}
      </h3>
      {added.length === 0 && (
        <p className="grid min-h-11 place-items-center rounded-lg border border-edge/60 border-dashed text-muted text-sm">
          {onlyTreaty(treaty) ?? "Nothing yet"}
        </p>
      )}
      {added.map((term) => (
        <TermRow key={term} term={term} place={place} terms={terms} onChange={onChange} />
      ))}
      <div className="grid gap-1.5 pt-1">
        {GROUPS.map(({ label, terms: offered }) => {
          const left = offered.filter((term) => !added.includes(term));
          return (
            left.length > 0 && (
              <div key={label} className="flex flex-wrap gap-1">
                <span className="w-full font-semibold text-muted text-xs">{label}</span>
                {left.map((term) => (
                  <Chip
                    key={term}
                    title={MEANINGS[term]}
                    {...disabledWithReason(whyNotAdd(place, term), () =>
                      onChange({ ...terms, ...initialTerm(place, term) }),
                    )}
                  >
                    <TermIcon term={term} className="size-4" />
                    {termName(term)}
                  </Chip>
                ))}
              </div>
            )
          );
        })}
      </div>
    </fieldset>
  );
}

function TermRow({ term, place, terms, onChange }: SideProps & { term: Term }) {
  const { view, partner, side } = place;
  const name = termName(term);
  const held = isGood(term) && side === "give" ? available(view, partner, term) : null;
  const change = (changed: Side) => onChange({ ...terms, ...changed });
  const pact = term === "join_war" ? terms.join_war : undefined;
  return (
    <div className="grid gap-1.5 rounded-lg border bg-raised py-1.5 pr-1 pl-2 text-sm">
      <div className="flex items-center gap-2 max-[22.5rem]:gap-1">
        <TermIcon term={term} />
        <p className="min-w-0 flex-1 leading-tight">
          <b className="block">{name}</b>
          <span className="block text-muted text-xs leading-tight">
            {isGood(term)
              ? held !== null && `You have ${term === "money" ? money(held) : whole(held)}`
              : MEANINGS[term]}
          </span>
        </p>
        {isGood(term) && (
          <Stepper
            label={name}
            value={terms[term] ?? 0}
            least={1}
            most={Math.min(held ?? Infinity, tables.limits.deal_goods.most)}
            step={(from) => stepOf(term, from)}
            onChange={(count) => change({ [term]: count })}
          />
        )}
        <IconButton
          icon={X}
          size="sm"
          label={`Remove ${name}`}
          onClick={() => onChange(without(terms, term))}
        />
      </div>
      {term === "report_on" && side === "give" && (
        <ReportPicker
          hideLabel
          label="Which report"
          reports={view.desk_scene.reports.toReversed()}
          value={terms.report_id}
          onChange={(report) => change({ report_id: report?.id, report_on: report?.nation })}
        />
      )}
      {term === "report_on" && side === "ask" && (
        <NationChoice
          label="About"
          nations={subjectsFor(place)}
          value={terms.report_on}
          onChange={(nation) => change({ report_on: nation })}
        />
      )}
      {pact && (
        <>
          <NationChoice
            hideLabel
            label="War on"
            nations={enemiesFor(place)}
            value={pact.nation}
            onChange={(nation) => change({ join_war: { ...pact, nation } })}
          />
          <div className="flex items-center justify-between gap-2 pr-1 font-semibold">
            By day
            <DayStepper
              value={pact.by_day}
              onChange={(day) => change({ join_war: { ...pact, by_day: day } })}
            />
          </div>
        </>
      )}
    </div>
  );
}
