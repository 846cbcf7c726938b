import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { upTo } from "../../sequences";
import { ChildIcon } from "../ChildIcon";

const MOST_DRAWN = 10;

/** A child's picture and name, large, with what they can do under it. */
export function NameCard(props: { child: number; name: string; children: ReactNode }) {
  return (
    <div className="card grid w-full max-w-md grid-cols-1 justify-items-center gap-3 rounded-[2rem] p-7 text-center short:gap-1.5 short:p-3">
      <ChildIcon child={props.child} className="race-bob size-32 short:size-14" />
      <h1 className="max-w-full break-words font-black text-5xl short:text-3xl">
        <bdi>{props.name}</bdi>
      </h1>
      {props.children}
    </div>
  );
}

/** A count as a row of pictures. */
export function Tally(props: { count: number; icon: LucideIcon; label: string }) {
  const { count, icon: Icon, label } = props;
  if (count === 0) return null;
  return (
    <p role="img" aria-label={label} dir="ltr" className="flex items-center font-black text-xl">
      {upTo(Math.min(count, MOST_DRAWN)).map((nth) => (
        <Icon key={nth} className="size-7 min-w-0 fill-lamp text-accent" />
      ))}
      {count > MOST_DRAWN && `+${count - MOST_DRAWN}`}
    </p>
  );
}
