import { Badge, type Tone } from "../../../shell";
import { useView } from "../session";
import { type Relation, relationWith } from "./relations";

export const RELATIONS: Record<Relation, { label: string; tone: Tone }> = {
  war: { label: "At war", tone: "bad" },
  peace: { label: "At peace", tone: "neutral" },
  alliance: { label: "Allied", tone: "good" },
};

export function RelationBadge({ nation }: { nation: number }) {
  const alive = useView((view) => view.nations[nation]?.alive);
  const relation = useView((view) => relationWith(view, nation));
  if (!alive) return <Badge>Defeated</Badge>;
  return relation && <Badge tone={RELATIONS[relation].tone}>{RELATIONS[relation].label}</Badge>;
}
