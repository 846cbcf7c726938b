import { Handshake, MessageSquare, Swords } from "lucide-react";
import { Badge, Button, Dialog, type Tone } from "../../../shell";
import { Flag } from "../art/Art";
import { useDesk } from "../desk";
import { OfferButtons } from "../feed/News";
import type { NationView, Offer } from "../generated";
import { ConfirmButton } from "../parts/choices";
import { NationName, Signed } from "../parts/figures";
import { useMayAct, useSeat, useSession, useView } from "../session";
import { whole } from "../words";

type Relation = NonNullable<NationView["relations"][number]>;

const RELATIONS: Record<Relation, { label: string; tone: Tone }> = {
  war: { label: "At war", tone: "bad" },
  peace: { label: "At peace", tone: "neutral" },
  alliance: { label: "Allied", tone: "good" },
};

export function DiplomacyWindow() {
  const desk = useDesk();
  return (
    <Dialog title="Diplomacy" width="md" onClose={() => desk.set({ window: null })}>
      <Nations />
    </Dialog>
  );
}

export function Nations() {
  const seat = useSeat();
  const nations = useView((view) => view.nations);
  return (
    <ul className="grid gap-2">
      {nations.map(
        (nation) => nation.nation !== seat && <Nation key={nation.nation} other={nation} />,
      )}
    </ul>
  );
}

function Nation({ other }: { other: NationView }) {
  const seat = useSeat();
  const mayAct = useMayAct();
  const nations = useView((view) => view.nations);
  const opinion = useView(
    (view) =>
      view.desk_scene?.politics.opinions.find(({ nation }) => nation === other.nation)?.total,
  );
  const score = useView((view) => view.standings?.[other.nation]?.total);
  const relation = seat === null || !other.alive ? null : other.relations[seat];
  const partners = (wanted: Relation) =>
    nations.filter(
      ({ nation, alive }) =>
        alive && other.alive && nation !== seat && other.relations[nation] === wanted,
    );
  return (
    <li aria-label={other.name} className="grid gap-2 rounded-xl border bg-raised p-3">
      <div className="flex items-center gap-3">
        <Flag nation={other.nation} className={`h-8 ${other.alive ? "" : "grayscale"}`} />
        <div className="min-w-0 flex-1 leading-tight">
          <h3 className="font-display text-lg leading-tight">{other.name}</h3>
          <bdi className="block truncate text-left text-muted text-sm">{other.player}</bdi>
        </div>
        {score !== undefined && <Badge>Score {whole(score)}</Badge>}
        {relation && <Badge tone={RELATIONS[relation].tone}>{RELATIONS[relation].label}</Badge>}
        {!other.alive && <Badge>Defeated</Badge>}
      </div>
      <p className="flex flex-wrap gap-x-4 text-sm empty:hidden">
        {opinion !== undefined && (
          <span>
            Your people's opinion:{" "}
            <b>
              <Signed value={opinion} />
            </b>
          </span>
        )}
        {(["war", "alliance"] as const).map(
          (kind) =>
            partners(kind).length > 0 && (
              <span key={kind} className="flex flex-wrap gap-x-2">
                {RELATIONS[kind].label} with{" "}
                {partners(kind).map(({ nation }) => (
                  <NationName key={nation} nation={nation} />
                ))}
              </span>
            ),
        )}
      </p>
      {mayAct && relation && <Dealings other={other} relation={relation} />}
    </li>
  );
}

function Dealings({
  other: { nation, name },
  relation,
}: {
  other: NationView;
  relation: Relation;
}) {
  const session = useSession();
  const desk = useDesk();
  const theirs = useView((view) => view.offers?.find(({ sender }) => sender === nation));
  const ours = useView((view) => view.offers?.find(({ to }) => to === nation));
  const treaty: Offer["treaty"] = relation === "war" ? "peace" : "alliance";
  return (
    <div className="flex flex-wrap items-center gap-1.5">
      {theirs && <OfferButtons offer={theirs} />}
      {!theirs && relation !== "alliance" && (
        <Button
          size="sm"
          icon={Handshake}
          disabled={ours !== undefined}
          onClick={() => session.call("offer_treaty", { nation, treaty })}
        >
          {ours ? `You have offered ${ours.treaty}` : `Offer ${treaty}`}
        </Button>
      )}
      <Button
        size="sm"
        icon={MessageSquare}
        onClick={() => desk.set({ window: null, feed: "chat", chatTo: nation })}
      >
        Write
      </Button>
      {relation === "alliance" && (
        <ConfirmButton
          className="ml-auto"
          question={`Leave the alliance with ${name}?`}
          consequence="You will be at peace, and their border will close to your soldiers."
          onConfirm={() => session.call("leave_alliance", { nation })}
        >
          Leave alliance
        </ConfirmButton>
      )}
      {relation === "peace" && (
        <ConfirmButton
          className="ml-auto"
          icon={Swords}
          question={`Declare war on ${name}?`}
          consequence="The border opens to both armies. A war on a nation that your people like brings unrest."
          onConfirm={() => session.call("declare_war", { nation })}
        >
          Declare war
        </ConfirmButton>
      )}
    </div>
  );
}
