import { Button } from "../../../shell";
import { usePropose } from "../actions";
import { useFocus } from "../focus";
import type { QuestionEntry, QuestionList } from "../generated";
import { useView } from "../view";
import { CATEGORIES } from "./categories";
import { Allowance } from "./Kinds";
import { hasOutline, offerOf } from "./outline";
import { Price } from "./Price";
import { Split } from "./Split";

export const MIN_KM = 0.01;
export const MAX_KM = 20_000;

/** What has been typed into the questions that take a distance or a city. */
export interface Typed {
  distance: string;
  city: string | undefined;
}

interface QuestionProps {
  entry: QuestionEntry;
  offers: QuestionList | undefined;
  typed: Typed;
  onType(typed: Typed): void;
  /** Why no question in the list can be asked. It is shown above the list, so it isn't repeated. */
  closed: string | null;
}

/** One question. Choosing it draws its line on the map, and Ask proposes it. */
export function Question({ entry, offers, typed, onType, closed }: QuestionProps) {
  const { question_id, takes } = entry;
  const propose = usePropose();
  const scene = useView((view) => view.questions_scene);
  const inTown = useView((view) => view.phase === "endgame");
  const splits = useView((view) => view.rules_scene.show_splits);
  const chosen = useFocus((focus) => focus.question === question_id);
  const { icon: Icon } = CATEGORIES[entry.category];
  const category = scene.categories.find(({ category }) => category === entry.category);
  const whyNot = scene.unavailable[question_id] ?? category?.why_not;
  const offer = offerOf(offers, question_id);
  const text = offer?.text ?? entry.text;
  const split = offers?.no_use?.includes(question_id) ? [] : offer?.split;

  return (
    <li>
      <form
        className={`relative flex items-center gap-2.5 rounded-xl border bg-raised py-2 pr-2 pl-3 ${chosen ? "border-lamp ring-1 ring-lamp" : "hover:border-ink"}`}
        onSubmit={(event) => {
          event.preventDefault();
          propose?.({
            type: "ask_question",
            question_id,
            distance_km: takes === "distance_km" ? Number(typed.distance) : undefined,
            city: takes === "city" ? typed.city : undefined,
          });
        }}
      >
        <Icon aria-hidden className="size-5 shrink-0 text-muted" />
        <div className="grid min-w-0 flex-1 gap-0.5">
          <button
            type="button"
            aria-pressed={chosen}
            title="Show it on the map"
            onClick={() => useFocus.setState({ question: chosen ? null : question_id })}
            className="text-left font-semibold text-sm leading-tight after:absolute after:inset-0"
          >
            {text}
          </button>
          {takes === "distance_km" && (
            <input
              type="number"
              required
              min={MIN_KM}
              max={MAX_KM}
              step="any"
              aria-label="Distance in km"
              placeholder="km"
              className="input relative h-8 w-28"
              value={typed.distance}
              onChange={(event) => onType({ ...typed, distance: event.target.value })}
            />
          )}
          {takes === "city" && (
            <select
              aria-label="City"
              className="input relative h-8"
              value={typed.city}
              onChange={(event) => onType({ ...typed, city: event.target.value })}
            >
              {scene.cities.map((name) => (
                <option key={name}>{name}</option>
              ))}
            </select>
          )}
          {split && <Split counts={split} />}
          <span className="flex flex-wrap items-center gap-x-1.5">
            <Price question={question_id} />
            <Allowance left={category?.left ?? null} />
          </span>
          {whyNot && whyNot !== closed && <p className="text-warn text-xs">{whyNot}</p>}
          {chosen && !splits && offer?.preview_scene && !hasOutline(offer) && (
            <p className="text-muted text-xs">
              It draws no line. Pick a green {inTown ? "spot" : "station"} to see its facts.
            </p>
          )}
        </div>
        <Button
          type="submit"
          variant={chosen ? "primary" : "secondary"}
          aria-label={`Ask: ${text}`}
          disabled={!propose || Boolean(whyNot)}
          className="relative px-3"
        >
          Ask
        </Button>
      </form>
    </li>
  );
}
