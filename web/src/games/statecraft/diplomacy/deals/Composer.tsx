import { Send } from "lucide-react";
import { Switch } from "../../../../shell";
import { disabledWithReason } from "../../parts/controls";
import { useOwn, useSession } from "../../session";
import { useUi } from "../../uiState";
import { PactWarning } from "../breachWarnings";
import { Chip } from "../controls";
import { dealWith } from "../relations";
import { type Draft, isEmpty, possibleTreaty, toArguments, whyNotSend } from "./draft";
import { FooterButton, FooterNote } from "./Footer";
import { SideEditor } from "./SideEditor";
import { templatesFor } from "./templates";
import { PROMISES, summary, TREATIES } from "./terms";

interface ComposerProps {
  partner: number;
  draft: Draft;
  /** Passing `undefined` discards the draft. */
  onChange(draft: Draft | undefined): void;
}

export function Composer({ partner, draft, onChange }: ComposerProps) {
  const view = useOwn();
  const treaty = possibleTreaty(view, partner);
  const promising = PROMISES.some((kind) => draft.give[kind] || draft.ask[kind]);
  return (
    <div className="grid gap-3">
      {!dealWith(view, partner) && (
        <fieldset aria-label="Ideas" className="flex min-w-0 flex-wrap gap-1">
          <span className="eyebrow w-full pb-0.5">Start from an idea</span>
          {templatesFor(view, partner).map((idea) => (
            <Chip
              key={idea.name}
              aria-pressed={summary(idea.draft) === summary(draft)}
              onClick={() => onChange(idea.draft)}
            >
              {idea.name}
            </Chip>
          ))}
        </fieldset>
      )}
      <div className="grid gap-2 min-[44rem]:grid-cols-2">
        {(["give", "ask"] as const).map((side) => (
          <SideEditor
            key={side}
            place={{ view, partner, side }}
            terms={draft[side]}
            treaty={draft.treaty}
            onChange={(terms) => onChange({ ...draft, [side]: terms })}
          />
        ))}
      </div>
      <PactWarning pact={draft.give.join_war} />
      {treaty && (
        <Switch
          label={`With ${TREATIES[treaty].words}`}
          hint={TREATIES[treaty].meaning}
          value={draft.treaty !== null}
          onChange={(on) => onChange({ ...draft, treaty: on ? treaty : null })}
        />
      )}
      {promising && (
        <p className="text-muted text-sm">
          Nothing enforces a promise, but a nation remembers what it sees.
        </p>
      )}
    </div>
  );
}

/** A one-sentence summary of the draft, and the button that sends it. */
export function SendBar({ partner, draft, onChange }: ComposerProps) {
  const session = useSession();
  const ui = useUi();
  const view = useOwn();
  const open = dealWith(view, partner);
  const whyNot = whyNotSend(view, partner, draft);
  async function send() {
    if (!(await session.call("propose_deal", toArguments(partner, draft)))) return;
    const { dealtReports } = ui.store.getState();
    ui.set({ dealtReports: { ...dealtReports, [partner]: draft.give.report_id } });
    onChange(undefined);
  }
  return (
    <>
      <FooterNote warning={isEmpty(draft) ? null : whyNot}>
        {whyNot ?? `You offer ${summary(draft)}.`}
      </FooterNote>
      {(open || !isEmpty(draft)) && (
        <FooterButton onClick={() => onChange(undefined)}>{open ? "Cancel" : "Clear"}</FooterButton>
      )}
      <FooterButton variant="primary" icon={Send} {...disabledWithReason(whyNot, send)}>
        {open?.sender === partner ? "Send counter-offer" : "Send offer"}
      </FooterButton>
    </>
  );
}
