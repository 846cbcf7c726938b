import { t } from "@lingui/core/macro";
import { Check, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { ChildIcon } from "../ChildIcon";
import type { Named } from "../protocol";

export function NameTile({ child, onClick }: { child: Named; onClick(): void }) {
  return (
    <Tile onClick={onClick} taken={child.here}>
      <ChildIcon child={child.id} className="size-11 max-[23rem]:size-8" />
      <bdi className={`min-w-0 break-words ${sizeFor(child.name)}`}>{child.name}</bdi>
      {child.here && (
        <Check
          role="img"
          aria-label={t`is here`}
          className="absolute -top-2 -end-1 size-6 rounded-full bg-[#1f7330] p-1 text-white"
          strokeWidth={4}
        />
      )}
    </Tile>
  );
}

export function NewTile({ label, onClick }: { label: string; onClick(): void }) {
  return (
    <Tile onClick={onClick}>
      <Plus aria-hidden strokeWidth={3} className="size-11 shrink-0 rounded-full bg-lamp p-2" />
      {label}
    </Tile>
  );
}

/** Children recognise a name by its shape, so a long name shrinks before it wraps. */
function sizeFor(name: string): string {
  const longest = Math.max(...name.split(/[\s-]/).map((word) => word.length));
  return longest > 10 ? "text-[0.8rem]" : longest > 8 ? "text-[0.95rem]" : "";
}

function Tile(props: { taken?: boolean; onClick(): void; children: ReactNode }) {
  return (
    <button
      type="button"
      onClick={props.onClick}
      style={props.taken ? { background: "#dde5e2" } : undefined}
      className="race-key relative flex h-full w-[9.7rem] max-[23rem]:w-[8.6rem] items-center gap-1.5 rounded-2xl p-1.5 text-start font-extrabold text-lg leading-tight"
    >
      {props.children}
    </button>
  );
}
