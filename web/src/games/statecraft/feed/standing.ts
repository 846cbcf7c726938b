/** How a line of news stands now, which may not be how it stood when it came. */
import { needsDenial, relationsOf } from "../diplomacy/relations";
import type { News, Offer, PlayerView } from "../generated";
import { nationName } from "../tables";

/** The answer to a deal is news of the same kind, but no alert. */
const isProposal = (line: News) => line.alert && (line.kind === "offer" || line.kind === "deal");

/** The offer that a line announced, while it can still be answered. */
export function openOffer(
  { offers, desk_scene: { news } }: PlayerView,
  line: News,
): Offer | undefined {
  if (line.kind !== "offer") return undefined;
  const latest = news.findLast(({ kind, nation }) => kind === "offer" && nation === line.nation);
  return latest?.id === line.id ? offers.find(({ sender }) => sender === line.nation) : undefined;
}

/** Likewise for a deal. */
export const openDeal = ({ deals, seat }: PlayerView, line: News) =>
  deals?.find(({ id, to }) => id === line.deal_id && to === seat);

/** Likewise for a charge against one's own nation, until it is denied. */
export const openCharge = (view: PlayerView, line: News) =>
  line.kind === "accusation"
    ? relationsOf(view).accusations.find(
        (charge) =>
          charge.at === line.at &&
          charge.accuser === line.nation &&
          line.text.includes(`accused ${nationName(view.seat)}`) &&
          needsDenial(view, charge),
      )
    : undefined;

/** Whether it announced something that has since been answered, withdrawn or left to lapse. */
export const isClosed = (view: PlayerView, line: News) =>
  isProposal(line) && !openOffer(view, line) && !openDeal(view, line);

export type Emphasis = "good" | "warn" | "bad";

/** Alerts stand out while they matter, and so do the results of the latest battles. */
export function emphasisOf(view: PlayerView, line: News): Emphasis | null {
  const result = view.desk_scene.battles?.find(({ text }) => text === line.text)?.result;
  if (result) return result === "won" ? "good" : result === "lost" ? "bad" : "warn";
  if (openCharge(view, line)) return "bad";
  if (!line.alert || isClosed(view, line)) return null;
  return ["offer", "deal", "treaty"].includes(line.kind) ? "warn" : "bad";
}
