import { counted } from "../../../shell";
import type { PriceScene } from "../generated";
import { useView, type View } from "../view";

/** A question that was asked before may cost more than its category. */
function priceOf({ questions_scene: scene }: View, question: string): PriceScene | undefined {
  const entry = scene.catalogue.find(({ question_id }) => question_id === question);
  return (
    scene.prices[question] ?? scene.categories.find(({ category }) => category === entry?.category)
  );
}

export function priceInWords({ draw, keep, tokens }: PriceScene, view: View): string {
  return view.rules_scene.economy === "budget"
    ? `Costs ${counted(tokens, "token")}`
    : `Hider draws ${draw}, keeps ${keep}`;
}

export function Price({ question }: { question: string }) {
  const view = useView();
  const price = priceOf(view, question);
  if (!price) return null;
  const repeat = question in view.questions_scene.prices;
  return (
    <span className={`block text-xs ${repeat ? "font-semibold text-warn" : "text-muted"}`}>
      {priceInWords(price, view)}
      {repeat && ": more, as a repeat"}
    </span>
  );
}
