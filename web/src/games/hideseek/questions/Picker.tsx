import { ChevronDown, ChevronLeft, ChevronUp } from "lucide-react";
import { useState } from "react";
import { Button, IconButton, Notice } from "../../../shell";
import { useFocus, useWide } from "../focus";
import type { QuestionEntry, QuestionOffer } from "../generated";
import { useView, type View } from "../view";
import { Cooldowns } from "./Cooldowns";
import { CATEGORIES, type Category } from "./categories";
import { Kinds } from "./Kinds";
import { offerOf, useOffers, useOutline } from "./outline";
import { MAX_KM, MIN_KM, Question, type Typed } from "./Question";

const SUGGESTED = 6;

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

/** The questions on the picker's open page. A town has so few that its first page holds them all. */
function listed(view: View, page: Category | null, offers: QuestionOffer[]): QuestionEntry[] {
  const { catalogue } = view.questions_scene;
  if (page) return catalogue.filter(({ category }) => category === page);
  return view.phase === "endgame" ? catalogue : suggestions(offers);
}

/** The reason that most of the page's categories are closed, if none of them is open. */
function whyClosed(view: View, page: Category | null): string | null {
  const reasons = view.questions_scene.categories
    .filter(({ category }) => !page || category === page)
    .map(({ why_not }) => why_not);
  const times = (reason: string | null) => reasons.filter((other) => other === reason).length;
  return reasons.includes(null)
    ? null
    : ([...reasons].sort((a, b) => times(b) - times(a))[0] ?? null);
}

function turnTo(category: Category | null): void {
  useFocus.setState({ category, question: null });
}

export function Picker() {
  const view = useView();
  const wide = useWide();
  const { category: page, question } = useFocus();
  const [typed, setTyped] = useState<Typed>({ distance: "", city: view.questions_scene.cities[0] });
  const km = Number(typed.distance);
  const offers = useOffers({
    distance_km: km >= MIN_KM && km <= MAX_KM ? km : undefined,
    city: typed.city,
  });
  const entries = listed(view, page, offers?.questions ?? []);
  const chosen = entries.find(({ question_id }) => question_id === question);
  useOutline(offerOf(offers, chosen?.question_id));
  const closed = whyClosed(view, page);
  const splits = view.rules_scene.show_splits;

  const list = (shown: QuestionEntry[], closed: string | null) => (
    <ul aria-label="Questions" className="grid grid-cols-1 gap-1.5">
      {shown.map((entry) => (
        <Question key={entry.question_id} {...{ entry, offers, typed, closed }} onType={setTyped} />
      ))}
    </ul>
  );

  if (chosen && !wide) {
    return (
      <div data-low className="grid grid-cols-1 gap-1 p-2 pt-1">
        <Stepper entries={entries} at={entries.indexOf(chosen)} />
        {list([chosen], null)}
      </div>
    );
  }
  const notice = closed && (
    <Notice tone="neutral" className="py-1.5">
      {closed}
    </Notice>
  );
  if (!page && entries.length === 0) {
    return (
      <div className="grid grid-cols-1 gap-2 p-2.5">
        {notice}
        <Kinds onChoose={turnTo} closed={closed} />
      </div>
    );
  }
  return (
    <div className="grid grid-cols-1 gap-2 p-2.5">
      <div className="sticky top-0 z-10 -m-2.5 mb-0 bg-surface p-2.5 pb-1 short:static short:px-1">
        <Cooldowns
          chosen={page}
          onChoose={(category) => turnTo(category === page ? null : category)}
        />
      </div>
      <div className="flex items-start justify-between gap-2 px-1 text-muted text-sm leading-snug">
        <p>
          {page
            ? CATEGORIES[page].about
            : view.phase !== "endgame" && "Suggested: these split the green stations best."}{" "}
          {splits && !page
            ? "Each tile above has more."
            : "Choose a question to see it on the map."}
        </p>
        {page && (
          <button type="button" className="link shrink-0" onClick={() => turnTo(null)}>
            {splits ? "Suggested" : "All kinds"}
          </button>
        )}
      </div>
      {notice}
      {list(entries, closed)}
    </div>
  );
}

/**
 * Previous and next buttons for a phone, which shows only the chosen question to leave the map
 * visible.
 */
function Stepper({ entries, at }: { entries: QuestionEntry[]; at: number }) {
  const choose = (index: number) =>
    useFocus.setState({ question: entries[index]?.question_id ?? null });
  return (
    <div className="flex items-center gap-1">
      <Button
        variant="ghost"
        size="sm"
        icon={ChevronLeft}
        className="mr-auto pl-0"
        onClick={() => choose(-1)}
      >
        All questions
      </Button>
      <span className="text-muted text-xs">
        {at + 1} of {entries.length}
      </span>
      <IconButton
        icon={ChevronUp}
        label="Previous question"
        disabled={at === 0}
        onClick={() => choose(at - 1)}
      />
      <IconButton
        icon={ChevronDown}
        label="Next question"
        disabled={at === entries.length - 1}
        onClick={() => choose(at + 1)}
      />
    </div>
  );
}
