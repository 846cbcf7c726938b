import type { ReactNode } from "react";
import { ChildIcon } from "../ChildIcon";
import type { Child } from "../protocol";

interface ChildRowProps {
  child: Child;
  note: string;
  badge?: ReactNode;
  children: ReactNode;
}

/** One line of a list of children, with a note under the name and controls beside it. */
export function ChildRow({ child, note, badge, children }: ChildRowProps) {
  return (
    <li className="flex break-inside-avoid flex-wrap items-center justify-end gap-x-2 gap-y-1 border-t py-1.5">
      <ChildIcon child={child.id} className="size-9" />
      <div className="min-w-0 flex-[1_1_7rem] leading-tight">
        <p className="truncate font-bold">
          <bdi>{child.name}</bdi>
        </p>
        <p className="text-muted text-xs">{note}</p>
      </div>
      {badge}
      <div className="flex max-w-full items-center gap-1">{children}</div>
    </li>
  );
}
