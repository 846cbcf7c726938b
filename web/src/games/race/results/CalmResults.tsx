import { plural, t } from "@lingui/core/macro";
import { Butterfly, Posy } from "../art/garden";
import { flowersGrown } from "../calm/growth";
import { useView } from "../session";
import { ToPractise } from "./ToPractise";

/** The results of calm practice. They show only the flowers, and no rank, score or accuracy. */
export function CalmResults() {
  const { course, progress, to_practise } = useView();
  const [answers, goal] = [progress[0] ?? 0, course.goal ?? 1];
  const flowers = Math.ceil(flowersGrown(answers, goal));
  return (
    <div className="grid gap-3 text-center">
      <p className="font-black text-3xl">
        {answers >= goal ? t`The garden is in bloom!` : t`Thank you for practising!`}
      </p>
      <svg viewBox="-120 -92 240 104" aria-hidden="true" className="mx-auto max-h-[22dvh] w-full">
        <ellipse rx="78" ry="11" fill="#9fdc6c" />
        <Posy />
        <g transform="translate(84 -66) scale(0.8)">
          <Butterfly kind={2} />
        </g>
      </svg>
      {flowers > 0 && (
        <p className="font-bold text-lg">
          {plural(flowers, { one: "# flower grew.", other: "# flowers grew." })}
        </p>
      )}
      <ToPractise facts={to_practise} title={t`To look at next time`} />
    </div>
  );
}
