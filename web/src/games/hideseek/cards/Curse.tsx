import type { CurseView } from "../generated";
import { Remaining } from "../layout/Remaining";
import { faceOf } from "./CardFace";

/** The curse that is in force. */
export function Curse({ curse }: { curse: CurseView }) {
  const { icon: Icon } = faceOf(curse.kind);
  return (
    <section
      aria-label="Curse"
      className="hs-curse pointer-events-auto flex animate-rise items-center gap-2.5 rounded-xl px-3 py-1.5 shadow-card"
    >
      <Icon aria-hidden className="size-6 shrink-0" />
      <p className="min-w-0 flex-1 text-xs leading-tight">
        <span className="block font-display text-base">{curse.name}</span>
        {curse.effect}
      </p>
      <span className="whitespace-nowrap font-bold font-mono text-sm">
        <Remaining until={curse.until} />
      </span>
    </section>
  );
}
