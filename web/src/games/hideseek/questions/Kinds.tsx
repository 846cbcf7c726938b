import { ChevronRight } from "lucide-react";
import { Badge } from "../../../shell";
import { useView } from "../view";
import { CATEGORIES, type Category } from "./categories";
import { priceInWords } from "./Price";

/** The list of categories with their prices, shown when no question is suggested. */
export function Kinds({
  onChoose,
  closed,
}: {
  onChoose(category: Category): void;
  closed: string | null;
}) {
  const view = useView();
  return (
    <ul aria-label="Kinds of question" className="grid grid-cols-1 gap-1">
      {view.questions_scene.categories.map((scene) => {
        const { name, icon: Icon, about } = CATEGORIES[scene.category];
        return (
          <li key={scene.category}>
            <button
              type="button"
              onClick={() => onChoose(scene.category)}
              className={`flex w-full items-center gap-2.5 rounded-xl border py-1.5 pr-1.5 pl-3 text-left hover:border-ink ${scene.available ? "bg-raised" : "border-dashed"}`}
            >
              <Icon
                aria-hidden
                className={`size-5 shrink-0 ${scene.available ? "text-accent" : "text-muted"}`}
              />
              <span className="min-w-0 flex-1 text-muted text-xs leading-tight">
                <span className="flex flex-wrap items-center gap-x-1.5">
                  <b className="text-ink text-sm">{name}</b>
                  <Allowance left={scene.left} />
                  <span className="ml-auto">{priceInWords(scene, view)}</span>
                </span>
                {scene.why_not && scene.why_not !== closed ? scene.why_not : about}
              </span>
              <ChevronRight aria-hidden className="size-4 shrink-0 text-muted" />
            </button>
          </li>
        );
      })}
    </ul>
  );
}

export function Allowance({ left }: { left: number | null }) {
  return (
    left !== null && (
      <Badge tone={left ? "warn" : "neutral"} className="py-0">
        {left} left
      </Badge>
    )
  );
}
