import { Lock } from "lucide-react";
import { useTimeLeft } from "../../../shell";
import type { CategoryScene } from "../generated";
import { useView } from "../view";
import { CATEGORIES, type Category } from "./categories";

interface CooldownsProps {
  chosen?: Category | null;
  /** Makes the categories buttons. */
  onChoose?(category: Category): void;
}

/** A row of the question categories, each with a bar that refills during its cooldown. */
export function Cooldowns({ chosen, onChoose }: CooldownsProps) {
  const categories = useView((view) => view.questions_scene.categories);
  return (
    <ul aria-label="Cooldowns" className="flex gap-0.5 min-[380px]:gap-1">
      {categories.map((scene) => (
        <li key={scene.category} className="min-w-0 flex-auto">
          {onChoose ? (
            <button
              type="button"
              aria-pressed={chosen === scene.category}
              onClick={() => onChoose(scene.category)}
              className="hs-gauge w-full hover:border-ink aria-pressed:border-transparent aria-pressed:bg-lamp aria-pressed:text-on-lamp"
            >
              <Gauge scene={scene} />
            </button>
          ) : (
            <div className="hs-gauge">
              <Gauge scene={scene} />
            </div>
          )}
        </li>
      ))}
    </ul>
  );
}

function Gauge({ scene: { category, available, left: allowed } }: { scene: CategoryScene }) {
  const length = useView((view) => view.rules_scene.cooldown_minutes);
  const until = useView((view) => (view.reveal_scene ? 0 : (view.cooldowns[category] ?? 0)));
  const cursed = useView(
    (view) => view.curse?.kind === "category_lock" && view.curse.target === category,
  );
  const locked = cursed || allowed === 0;
  const { name, icon } = CATEGORIES[category];
  const Icon = locked ? Lock : icon;
  const left = useTimeLeft(until);
  return (
    <>
      <span className="flex h-5 items-center justify-center font-bold font-mono text-sm">
        {left > 0 && !locked ? `${left}′` : <Icon aria-hidden className="size-5" />}
      </span>
      <span
        aria-hidden
        className="block truncate text-[0.62rem] tracking-tight short:text-[0.56rem]"
      >
        {category === "thermometer" ? "Thermo" : name}
      </span>
      <span className="sr-only">{locked ? `${name}, ${cursed ? "locked" : "used up"}` : name}</span>
      <span
        className={`absolute bottom-0 left-0 h-1 ${cursed ? "bg-bad" : available ? "bg-good" : "bg-edge"}`}
        style={{ width: `${100 * Math.max(0, 1 - left / length)}%` }}
      />
    </>
  );
}
