import type { ReactNode } from "react";
import { joinList } from "../format";
import type { ProposalView } from "../generated";
import { Price } from "../questions/Price";
import { Avatar } from "../team/Avatar";
import { nameOf, useView } from "../view";

interface ProposalProps {
  proposal: ProposalView;
  /** Shows who backs it. */
  signed: boolean;
  /** Leaves out its argument, which is shown elsewhere. */
  bare: boolean;
  /** A button that answers it. */
  children?: ReactNode;
}

/** One open proposal, with its price and its proposer's argument. */
export function Proposal({ proposal, signed, bare, children }: ProposalProps) {
  const view = useView();
  const { text, backers, action } = proposal;
  const names = backers.map((backer) => (backer === view.seat ? "You" : nameOf(view, backer)));
  return (
    <li className="flex min-w-0 items-center gap-2 rounded-xl bg-sunken px-2.5 py-1.5">
      <div className="grid min-w-0 flex-1 grid-cols-1 gap-0.5 self-start">
        {signed && (
          <p className="flex items-center gap-1.5 font-semibold text-xs">
            <span className="flex -space-x-1.5 *:ring-2 *:ring-sunken">
              {backers.map((backer) => (
                <Avatar key={backer} seat={backer} />
              ))}
            </span>
            <span className="truncate">{joinList(names)}</span>
          </p>
        )}
        <p className="font-semibold text-ink first-letter:uppercase">{text}</p>
        {action.question_id && <Price question={action.question_id} />}
        {!bare && <Argument proposal={proposal} />}
      </div>
      {children}
    </li>
  );
}

export function Argument({ proposal, signed }: { proposal: ProposalView; signed?: boolean }) {
  const name = useView((view) =>
    proposal.seat === view.seat ? "You" : nameOf(view, proposal.seat),
  );
  if (!proposal.argument) return null;
  return (
    <p className="wrap-anywhere line-clamp-5 text-xs" title={`Said by ${name}`}>
      {signed && <bdi className="font-bold text-ink">{name}: </bdi>}“<bdi>{proposal.argument}</bdi>”
    </p>
  );
}
