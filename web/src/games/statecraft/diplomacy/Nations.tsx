import { ArrowLeftRight } from "lucide-react";
import { Badge, Button } from "../../../shell";
import { Flag } from "../art/Art";
import { OfferButtons } from "../feed/News";
import { whole } from "../format";
import type { NationView, Offer } from "../generated";
import { ConfirmButton } from "../parts/controls";
import { NationName, Signed } from "../parts/figures";
import { useMayAct, useSeat, useSession, useView } from "../session";
import { useUi } from "../uiState";
import { TreatyWarning } from "./breachWarnings";
import { summary } from "./deals/terms";
import { talksWith } from "./pages";
import { Conduct, Promises } from "./Record";
import { RELATIONS, RelationBadge } from "./RelationBadge";
import { dealWith, type Relation } from "./relations";

export function Nations() {
  const seat = useSeat();
  const nations = useView((view) => view.nations);
  return (
    <ul className="grid grid-cols-[repeat(auto-fit,minmax(min(19rem,100%),1fr))] gap-3">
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
    <li aria-label={other.name} className="flex flex-col gap-2.5 rounded-xl border bg-raised p-3">
      <div className="flex items-center gap-3">
        <Flag nation={other.nation} className={`h-8 ${other.alive ? "" : "grayscale"}`} />
        <div className="min-w-0 flex-1 leading-tight">
          <h3 className="font-display text-lg leading-tight">{other.name}</h3>
          <bdi className="block truncate text-left text-muted text-sm">{other.player}</bdi>
        </div>
        {score !== undefined && <Badge>Score {whole(score)}</Badge>}
        <RelationBadge nation={other.nation} />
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
      <Conduct nation={other.nation} />
      <Promises nation={other.nation} />
      <DealButton nation={other.nation} open={mayAct && other.alive} />
      {mayAct && relation && <RelationButtons other={other} relation={relation} />}
    </li>
  );
}

/** Opens a nation's page, which shows past deals even when no new one is possible. */
function DealButton({ nation, open }: { nation: number; open: boolean }) {
  const ui = useUi();
  const deal = useView((view) => dealWith(view, nation));
  const hasRelations = useView((view) => view.desk_scene?.relations !== undefined);
  if (!hasRelations) return null;
  const theirs = deal?.sender === nation;
  return (
    <div
      className={`mt-auto grid gap-2 short:mt-0 ${deal ? "rounded-lg p-2" : ""} ${theirs ? "bg-warn-soft" : deal ? "bg-sunken" : ""}`}
    >
      {deal && (
        <p className="text-sm leading-snug">
          <b>{theirs ? "They offer" : "You have offered"}</b> {summary(deal)}.
        </p>
      )}
      <Button
        variant={open && (theirs || !deal) ? "primary" : "secondary"}
        icon={ArrowLeftRight}
        onClick={() => ui.set(talksWith(nation))}
      >
        {!open
          ? "See dealings"
          : theirs
            ? "Answer the deal"
            : deal
              ? "See your offer"
              : "Make a deal"}
      </Button>
    </div>
  );
}

function RelationButtons({
  other: { nation, name },
  relation,
}: {
  other: NationView;
  relation: Relation;
}) {
  const session = useSession();
  const ui = useUi();
  const theirs = useView((view) => view.offers?.find(({ sender }) => sender === nation));
  const ours = useView((view) => view.offers?.find(({ to }) => to === nation));
  const treaty: Offer["treaty"] = relation === "war" ? "peace" : "alliance";
  return (
    <div className="flex flex-wrap items-center gap-1.5">
      {theirs && <OfferButtons offer={theirs} />}
      {!theirs && relation !== "alliance" && (
        <Button
          size="sm"
          disabled={ours !== undefined}
          onClick={() => session.call("offer_treaty", { nation, treaty })}
        >
          {ours ? `You have offered ${ours.treaty}` : `Offer ${treaty}`}
        </Button>
      )}
      <Button size="sm" onClick={() => ui.set({ window: null, feed: "chat", chatTo: nation })}>
        Write
      </Button>
      {relation === "alliance" && (
        <ConfirmButton
          className="ml-auto"
          question={`Leave the alliance with ${name}?`}
          consequence={
            <>
              You will be at peace, and their border will close to your soldiers.
              <TreatyWarning nation={nation} />
            </>
          }
          onConfirm={() => session.call("leave_alliance", { nation })}
        >
          Leave alliance
        </ConfirmButton>
      )}
      {relation === "peace" && (
        <ConfirmButton
          className="ml-auto"
          question={`Declare war on ${name}?`}
          consequence={
            <>
              The border opens to both armies. A war on a nation that your people like brings
              unrest.
              <TreatyWarning war nation={nation} />
            </>
          }
          onConfirm={() => session.call("declare_war", { nation })}
        >
          Declare war
        </ConfirmButton>
      )}
    </div>
  );
}
