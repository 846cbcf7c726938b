import { Check, Hand, MessagesSquare, Shuffle, Undo2, X } from "lucide-react";
import { useEffect } from "react";
import { Button } from "../../../shell";
import { useReadOnly } from "../actions";
import { backToMap, openPanel, useFocus, useWide } from "../focus";
import { joinList } from "../format";
import type { DiscussionView, ProposalView } from "../generated";
import { useProposedOutline } from "../questions/outline";
import { type PlainRequest, Requests } from "../team/Requests";
import { nameOf, seekerCount, useSession, useView, type View } from "../view";
import { Countdown, PromptCard } from "./PromptCard";
import { Argument, Proposal } from "./Proposal";
import { useJustChanged } from "./useJustChanged";

const ROUNDS = 3;

/** The requests that a seeker can send as their reason for declining this proposal. */
function objections({ action }: ProposalView, view: View): PlainRequest[] {
  if (action.type === "ask_question") return ["too_dear", "dont_ask_yet"];
  if (action.type === "wait") return ["go"];
  const mayAsk = view.questions_scene.categories.some(({ available }) => available);
  return [...(mayAsk ? ["ask_now" as const] : []), ...(view.seekers.trip ? ["stay" as const] : [])];
}

function titleOf(
  { proposals, round, awaiting }: DiscussionView,
  view: View,
  ours: boolean,
): string {
  if (round > 0) return `${ours ? "You disagree" : "A disagreement"}: round ${round} of ${ROUNDS}`;
  if (proposals.some(({ backers }) => backers.includes(view.seat ?? -1)))
    return `Waiting for ${joinList(awaiting.map((seat) => nameOf(view, seat)))}`;
  const [only, second] = proposals;
  return only && !second ? `${nameOf(view, only.seat)} proposes` : "The seekers disagree";
}

/** The open proposals, with the buttons that answer them. */
export function Discussion({ discussion }: { discussion: DiscussionView }) {
  const { proposals, round, awaiting } = discussion;
  const session = useSession();
  const view = useView();
  const wide = useWide();
  const readOnly = useReadOnly();
  const { countering, panel, station, spot } = useFocus();
  const justChanged = useJustChanged(proposals.map(({ id }) => id).join());
  useEffect(() => () => useFocus.setState({ countering: false }), []);

  const ours = !readOnly && awaiting.includes(view.seat ?? -1);
  const own = proposals.find(({ backers }) => backers.includes(view.seat ?? -1));
  const others = proposals.filter((proposal) => proposal !== own);
  const [theirs] = others;
  useProposedOutline(others.find(({ action }) => action.question_id)?.action);
  const countdown = <Countdown limit="agree" label="until silence counts as agreement" />;

  if (ours && (countering || (!wide && (panel || station || spot)))) {
    const back = (
      <Button size="sm" onClick={backToMap}>
        Back
      </Button>
    );
    const place = view.phase === "endgame" ? "spot" : "station";
    const title = countering
      ? `Pick another question or ${place}`
      : "A proposal awaits your answer";
    return (
      <PromptCard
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

  const answer = (tool: "agree" | "decline", { id }: ProposalView) =>
    session.call(tool, { proposal_id: id }).then(backToMap);
  const insist = () => session.call("insist", {}).then(backToMap);
  function counter() {
    useFocus.setState({ countering: true });
    if (wide || view.questions_scene.categories.some(({ available }) => available))
      openPanel("ask");
  }

  const retractable = !readOnly && !theirs && own?.backers.length === 1;
  // If several proposals can be agreed to, each gets its own Agree button.
  const several = others.length > 1;
  // Two proposals side by side are too narrow for their arguments, which then go underneath.
  const sideBySide = proposals.length === 2 && !several;
  // A seeker's decline appears as a `carry_on` proposal. Agreeing to that replaces Decline.
  const declinable = proposals.every(({ action }) => action.type !== "carry_on");
  const reasons = theirs && ours && proposals.length === 1 ? objections(theirs, view) : [];
  const decider =
    seekerCount(view) > 2
      ? "a vote decides, weighed by dominance"
      : "the more dominant seeker decides";
  return (
    <PromptCard
      urgent={ours}
      icon={MessagesSquare}
      title={titleOf(discussion, view, ours)}
      aside={countdown}
      actions={
        !ours ? (
          retractable && (
            <Button icon={Undo2} disabled={justChanged} onClick={() => answer("decline", own)}>
              Take it back
            </Button>
          )
        ) : (
          <fieldset
            disabled={justChanged}
            className="flex min-w-0 flex-wrap gap-1.5 *:grow max-sm:*:px-2 max-sm:[&_svg]:hidden"
          >
            {theirs && !several && (
              <Button variant="primary" icon={Check} onClick={() => answer("agree", theirs)}>
                Agree
              </Button>
            )}
            {own && (
              <Button icon={Hand} onClick={insist}>
                Insist
              </Button>
            )}
            {theirs && declinable && (
              <Button
                icon={X}
                title="Carry on as you are"
                onClick={() => answer("decline", theirs)}
              >
                Decline
              </Button>
            )}
            <Button icon={Shuffle} onClick={counter}>
              Counter
            </Button>
          </fieldset>
        )
      }
    >
      <ul
        aria-label="Proposals"
        className={`grid gap-1.5 ${sideBySide ? "grid-cols-2" : "grid-cols-1"}`}
      >
        {proposals.map((proposal) => (
          <Proposal
            key={proposal.id}
            proposal={proposal}
            signed={proposals.length > 1 || proposal.backers.length > 1}
            bare={sideBySide}
          >
            {ours && several && proposal !== own && (
              <Button
                variant="primary"
                className="px-3"
                aria-label={`Agree: ${proposal.text}`}
                disabled={justChanged}
                onClick={() => answer("agree", proposal)}
              >
                Agree
              </Button>
            )}
          </Proposal>
        ))}
      </ul>
      {sideBySide && proposals.map((each) => <Argument key={each.id} proposal={each} signed />)}
      {theirs && reasons.length > 0 && (
        <div className="flex items-center gap-2 text-xs">
          Decline, and say:
          <Requests
            label="Decline with a reason"
            kinds={reasons}
            disabled={justChanged}
            className="flex-1"
            // A bot may withdraw its proposal on hearing the reason, so a refusal is ignored.
            onSent={() => session.attempt("decline", { proposal_id: theirs.id })}
          />
        </div>
      )}
      {round > 0 && (
        <p className="text-xs">
          {round === ROUNDS
            ? `Last round: if nobody gives way, ${decider}.`
            : `After ${ROUNDS} rounds ${decider}.`}{" "}
          {ours
            ? !wide && view.dominance?.hint
            : `Waiting for ${joinList(awaiting.map((seat) => nameOf(view, seat)))}.`}
        </p>
      )}
    </PromptCard>
  );
}
