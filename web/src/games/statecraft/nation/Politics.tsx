import { Landmark } from "lucide-react";
import { Empty, Segmented } from "../../../shell";
import { nationColour } from "../art/flags";
import { people, signed } from "../format";
import type { OpinionView } from "../generated";
import { Causes, NationName, Section, Signed } from "../parts/figures";
import { useMayAct, useOwn, useSession } from "../session";
import { entries, peopleName, tables } from "../tables";

const POLICIES = entries(tables.policies).map(([value, { name }]) => ({ value, label: name }));

export function Politics() {
  const session = useSession();
  const mayAct = useMayAct();
  const { opinions, unrest, minorities } = useOwn((view) => view.desk_scene.politics);
  const cities = useOwn((view) => view.desk_scene.cities);
  if (Object.keys(cities).length === 0)
    return <Empty icon={Landmark}>The nation has fallen, and has no people to govern.</Empty>;
  return (
    <div className="grid gap-5 wide:grid-cols-2">
      <Section title="What your people think">
        {opinions.map((opinion) => (
          <Opinion key={opinion.nation} opinion={opinion} />
        ))}
      </Section>
      <div className="grid content-start gap-5">
        <Section title="Unrest in every city">
          {unrest.length > 0 ? (
            <Causes causes={unrest} harmful />
          ) : (
            <p className="text-muted text-sm">
              The country is calm. A low opinion of you, or a war on a nation that your people like,
              would cut output.
            </p>
          )}
        </Section>
        <Section title="Peoples and migration">
          {Object.values(cities).map((city) => {
            const shares = Object.entries(city.peoples).map(([nation, count]) => ({
              nation: Number(nation),
              count,
            }));
            const makeUp = shares
              .map(({ nation, count }) => `${peopleName(nation)} ${people(count)}`)
              .join(", ");
            return (
              <div
                key={city.id}
                className="grid grid-cols-[6rem_1fr_5.5rem] items-center gap-2 text-sm"
              >
                <b className="truncate">{city.name}</b>
                <span
                  role="img"
                  aria-label={makeUp}
                  title={makeUp}
                  className="flex h-3 gap-px overflow-hidden rounded-full"
                >
                  {shares.map(({ nation, count }) => (
                    <span
                      key={nation}
                      style={{ flexGrow: count, background: nationColour(nation) }}
                    />
                  ))}
                </span>
                <span className="text-right text-muted tabular-nums">
                  {signed(city.migration, people)} a day
                </span>
              </div>
            );
          })}
        </Section>
        <Section title="Policies toward minorities">
          {minorities.length === 0 && (
            <p className="text-muted text-sm">
              No other people lives here yet. They come to rich, calm cities, or with conquest.
            </p>
          )}
          {minorities.map(({ nation, population, policy }) => (
            <Segmented
              key={nation}
              label={`${peopleName(nation)}: ${people(population)}`}
              hint={tables.policies[policy].text}
              options={POLICIES}
              value={policy}
              disabled={!mayAct}
              onChange={(chosen) => session.call("set_policy", { nation, policy: chosen })}
            />
          ))}
        </Section>
      </div>
    </div>
  );
}

function Opinion({ opinion: { nation, total, causes } }: { opinion: OpinionView }) {
  const seat = useOwn((view) => view.seat);
  return (
    <div className="grid gap-1.5 rounded-xl border bg-raised p-3">
      <p className="flex justify-between font-bold">
        <span>
          <NationName nation={nation} />{" "}
          {nation === seat && (
            <span className="font-normal text-muted text-sm">your government</span>
          )}
        </span>
        <Signed value={total} />
      </p>
      <span aria-hidden className="relative h-2 rounded-full bg-sunken">
        <span
          className={`absolute inset-y-0 ${total < 0 ? "right-1/2 rounded-l-full bg-bad" : "left-1/2 rounded-r-full bg-good"}`}
          style={{ width: `${Math.abs(total) / 2}%` }}
        />
        <span className="absolute -inset-y-0.5 left-1/2 w-px bg-edge" />
      </span>
      {causes.length > 0 && <Causes causes={causes} />}
    </div>
  );
}
