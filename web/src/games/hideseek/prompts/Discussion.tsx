import { Check, Hand, MessagesSquare, Shuffle } from "lucide-react";
import { useEffect } from "react";
import { Button } from "../../../shell";
import { backToMap, openPanel, useDesk, useFocus } from "../focus";
import type { DiscussionView, ProposalView } from "../generated";
import { useReadOnly } from "../moves";
import { Avatar } from "../team/Avatar";
import { nameOf, useSession, useView } from "../view";
import { Countdown, Sign } from "./Sign";

const ROUNDS = 3;

/** The seekers' two proposals side by side, and the three ways to answer. */
export function Discussion({
  discussion: { proposals, round, awaiting },
}: {
  discussion: DiscussionView;
}) {
  const session = useSession();
  const view = useView();
  const desk = useDesk();
  const readOnly = useReadOnly();
  const { countering, panel, station } = useFocus();
  useEffect(() => () => useFocus.setState({ countering: false }), []);

  const ours = !readOnly && view.seat !== undefined && awaiting.includes(view.seat);
  const own = proposals.some(({ seat }) => seat === view.seat);
  const waitedFor = awaiting.map((seat) => nameOf(view, seat)).join(" and ");
  const proposer = nameOf(view, proposals[0]?.seat ?? -1);
  const countdown = <Countdown limit="agree" label="until silence counts as agreement" />;
  const answer = (tool: "agree" | "insist") => session.call(tool, {}).then(backToMap);

  if (ours && (countering || (!desk && (panel || station)))) {
    const back = (
      <Button size="sm" onClick={backToMap}>
        Back
      </Button>
    );
    const title = countering ? "Pick another question or station" : "A proposal awaits your answer";
    return (
      <Sign
        urgent
        icon={Shuffle}
        title={title}
        aside={
          <>
            {back}
            {countdown}
          </>
        }
      />
    );
  }

  const debate = `${ours ? "You disagree" : "A disagreement"}: round ${round} of ${ROUNDS}`;
  return (
    <Sign
      urgent={ours}
      icon={MessagesSquare}
      title={round > 0 ? debate : own ? `Waiting for ${waitedFor}` : `${proposer} proposes`}
      aside={countdown}
      actions={
        ours && (
          <>
            <Button variant="primary" icon={Check} onClick={() => answer("agree")}>
              Agree
            </Button>
            {own && (
              <Button icon={Hand} onClick={() => answer("insist")}>
                Insist
              </Button>
            )}
            <Button
              icon={Shuffle}
              onClick={() => {
                useFocus.setState({ countering: true });
                if (desk || view.questions_scene.categories.some(({ available }) => available))
                  openPanel("ask");
              }}
            >
              Counter
            </Button>
          </>
        )
      }
    >
      <ul aria-label="Proposals" className="grid auto-cols-fr grid-flow-col gap-2">
        {proposals.map((proposal) => (
          <Proposal key={proposal.seat} proposal={proposal} signed={proposals.length > 1} />
        ))}
      </ul>
      <Argument seats={proposals.map(({ seat }) => seat).filter((seat) => seat !== view.seat)} />
      {round > 0 && (
        <p className="text-xs">
          {round === ROUNDS
            ? "Last round: if nobody gives way, the more dominant seeker decides."
            : `After ${ROUNDS} rounds the more dominant seeker decides.`}{" "}
          {ours ? !desk && view.dominance?.hint : `Waiting for ${waitedFor}.`}
        </p>
      )}
    </Sign>
  );
}

function Proposal({
  proposal: { seat, text },
  signed,
}: {
  proposal: ProposalView;
  signed: boolean;
}) {
  const name = useView((view) => (seat === view.seat ? "You" : nameOf(view, seat)));
  return (
    <li className="min-w-0 rounded-xl bg-sunken px-2.5 py-2">
      <p hidden={!signed} className="mb-1 flex items-center gap-1.5 font-semibold text-xs">
        <Avatar seat={seat} />
        <span className="truncate">{name}</span>
      </p>
      <p className="font-semibold text-ink first-letter:uppercase">{text}</p>
    </li>
  );
}

/** The last word, if it was a proposer's. */
function Argument({ seats }: { seats: number[] }) {
  const view = useView();
  const last = view.messages_scene?.at(-1);
  if (!last || !seats.includes(last.seat)) return null;
  return (
    <p className="wrap-anywhere line-clamp-3">
      <bdi className="font-semibold">{nameOf(view, last.seat)}:</bdi> “<bdi>{last.said}</bdi>”
    </p>
  );
}
