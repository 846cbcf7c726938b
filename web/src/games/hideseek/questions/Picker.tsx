import { useEffect, useState } from "react";
import { Button, counted, Notice } from "../../../shell";
import { useFocus } from "../focus";
import type { CategoryScene, QuestionEntry, QuestionOffer } from "../generated";
import { useLookup } from "../lookup";
import type { Border } from "../map/borders";
import type { LonLat } from "../map/network";
import { sideBorder } from "../map/overlays";
import { pointAt } from "../map/scene";
import { usePropose } from "../moves";
import { useSession, useView } from "../view";
import { Cooldowns } from "./Cooldowns";
import { CATEGORIES, type Category } from "./categories";
import { Split } from "./Split";

const SUGGESTED = 6;
const LEAST_KM = 0.01;

/** How many candidates a question leaves at worst. Its split lists the commonest answers first. */
function worstCase({ split }: QuestionOffer): number {
  return split?.[0] ?? Number.POSITIVE_INFINITY;
}

/** The question of each category that splits the candidates most evenly, with nothing to fill in. */
function suggestions(offers: QuestionOffer[]): QuestionOffer[] {
  const telling = offers
    .filter(({ available, takes, split }) => available && !takes && (split?.length ?? 0) > 1)
    .sort((a, b) => worstCase(a) - worstCase(b));
  return telling
    .filter((offer) => telling.find((o) => o.category === offer.category) === offer)
    .slice(0, SUGGESTED);
}

export function Picker() {
  const scene = useView((view) => view.questions_scene);
  const propose = usePropose();
  const [chosen, setChosen] = useState<Category | null>(null);
  const state = useView(
    (view) =>
      `${view.candidates?.count} ${view.questions_scene.categories.map((c) => c.available)}`,
  );
  const offers =
    useLookup("list_questions", propose ? (chosen ? { category: chosen } : {}) : null, state).result
      ?.questions ?? [];
  const suggested = chosen ? [] : suggestions(offers);
  const open = scene.categories.find(({ available }) => available);
  const shown = scene.categories.find(({ category }) => category === chosen);
  const entries = chosen
    ? scene.catalogue.filter(({ category }) => category === chosen)
    : suggested.flatMap(
        ({ question_id }) => scene.catalogue.find((e) => e.question_id === question_id) ?? [],
      );
  const closed = shown ? shown.why_not : open ? null : scene.categories[0]?.why_not;

  return (
    <div className="grid grid-cols-1 gap-2 p-2.5">
      <div className="sticky top-0 z-10 -m-2.5 mb-0 bg-surface p-2.5 pb-1">
        <Cooldowns
          chosen={chosen}
          onChoose={(category) => setChosen(category === chosen ? null : category)}
        />
      </div>
      <div className="flex items-start justify-between gap-2 px-1 text-muted text-sm">
        {shown ? (
          <>
            <p>
              {CATEGORIES[shown.category].about} <Price of={shown} />.
            </p>
            <button type="button" className="link shrink-0" onClick={() => setChosen(null)}>
              Suggested
            </button>
          </>
        ) : (
          <p>
            {suggested.length
              ? "Suggested: these split the green stations best. Each tile above has more."
              : "Choose a kind of question above."}
          </p>
        )}
      </div>
      {closed && <Notice tone="neutral">{closed}</Notice>}
      <ul aria-label="Questions" className="grid gap-1.5">
        {entries.map((entry) => (
          <Question
            key={entry.question_id}
            entry={entry}
            split={offers.find(({ question_id }) => question_id === entry.question_id)?.split}
            price={
              chosen
                ? undefined
                : scene.categories.find(({ category }) => category === entry.category)
            }
            whyNot={scene.unavailable[entry.question_id]}
            closed={Boolean(closed)}
          />
        ))}
      </ul>
    </div>
  );
}

function Price({ of: { draw, keep, tokens } }: { of: CategoryScene }) {
  const budget = useView((view) => view.rules_scene.economy === "budget");
  return budget ? `Costs ${counted(tokens, "token")}` : `Hider draws ${draw}, keeps ${keep}`;
}

function borderOf(entry: QuestionEntry, here: LonLat, km: number | undefined): Border | null {
  if (km) return { kind: "circle", centre: here, km, inside: true };
  const side = /north|east/.exec(entry.question_id)?.[0];
  return entry.category === "relative" && !entry.takes && side ? sideBorder(here, side) : null;
}

interface QuestionProps {
  entry: QuestionEntry;
  split: number[] | undefined;
  price: CategoryScene | undefined;
  whyNot: string | undefined;
  closed: boolean;
}

function Question({ entry, split, price, whyNot, closed }: QuestionProps) {
  const session = useSession();
  const propose = usePropose();
  const cities = useView((view) => view.questions_scene.cities);
  const [distance, setDistance] = useState("");
  const [city, setCity] = useState(cities[0]);
  const { icon: Icon } = CATEGORIES[entry.category];
  const { question_id, takes } = entry;
  const distance_km = takes === "distance_km" && distance ? Number(distance) : undefined;

  const hide = () => useFocus.setState({ question: null });
  useEffect(() => () => useFocus.setState({ question: null }), []);
  function preview(km = distance_km ?? entry.radius_km) {
    const here = pointAt(session.store.getState().view.seekers_scene, session.now());
    useFocus.setState({ question: borderOf(entry, here, km) });
  }

  return (
    <li
      onPointerEnter={() => preview()}
      onPointerLeave={hide}
      onFocus={() => preview()}
      onBlur={hide}
    >
      <form
        className="flex items-center gap-2.5 rounded-xl border bg-raised py-2 pr-2 pl-3"
        onSubmit={(event) => {
          event.preventDefault();
          propose?.({
            type: "ask_question",
            question_id,
            distance_km,
            city: takes === "city" ? city : undefined,
          });
        }}
      >
        <Icon aria-hidden className="size-5 shrink-0 text-muted" />
        <div className="grid min-w-0 flex-1 gap-1">
          <p className="font-semibold text-sm leading-tight">{entry.text}</p>
          {takes === "distance_km" && (
            <input
              type="number"
              required
              min={LEAST_KM}
              step="any"
              aria-label="Distance in km"
              placeholder="km"
              className="input h-8 w-28"
              value={distance}
              onChange={(event) => {
                setDistance(event.target.value);
                preview(Number(event.target.value));
              }}
            />
          )}
          {takes === "city" && (
            <select
              aria-label="City"
              className="input h-8"
              value={city}
              onChange={(event) => setCity(event.target.value)}
            >
              {cities.map((name) => (
                <option key={name}>{name}</option>
              ))}
            </select>
          )}
          {split && !takes && !whyNot && <Split counts={split} />}
          {(whyNot || price) && (
            <p className="text-muted text-xs">{whyNot ?? (price && <Price of={price} />)}</p>
          )}
        </div>
        <Button
          type="submit"
          variant={price ? "primary" : "secondary"}
          aria-label={`Ask: ${entry.text}`}
          disabled={!propose || closed || Boolean(whyNot)}
          className="px-3"
        >
          Ask
        </Button>
      </form>
    </li>
  );
}
