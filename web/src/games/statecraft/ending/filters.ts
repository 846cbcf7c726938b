/** Which lines of the timeline each filter shows. The first release wrote no `subject` or `lie`. */
import type { Secret } from "../generated";
import { nationName } from "../tables";

const ofKinds =
  (...kinds: Secret["kind"][]) =>
  ({ kind }: Secret) =>
    kinds.includes(kind);

const isLie = ({ lie, truth, framed }: Secret) => lie ?? (truth !== null || framed !== null);

/**
 * Whether the entry involves this nation. The text is searched too, because a forged message, or a
 * campaign stored by release 0.1.0, names its subject only there.
 */
function concerns(secret: Secret, seat: number | null): boolean {
  if (seat === null) return false;
  const { actor, target, framed, suspect, subject, kind, text, report } = secret;
  const forged = kind === "forgery" ? (report?.messages ?? []) : [];
  return (
    [actor, target, framed, suspect, subject, ...forged.map(({ to }) => to)].includes(seat) ||
    [text, ...forged.map(({ said }) => said)].some((words) => words.includes(nationName(seat)))
  );
}

export const FILTERS = {
  Yours: concerns,
  Covert: ofKinds("sabotage", "spy_city", "spy_comms", "campaign", "uranium", "forgery", "exposed"),
  Deals: ofKinds("deal", "promise", "breach", "report_passed", "treaty"),
  Charges: ofKinds("accusation", "denial"),
  Lies: isLie,
  All: () => true,
} satisfies Record<string, (secret: Secret, seat: number | null) => boolean>;

export type FilterName = keyof typeof FILTERS;
