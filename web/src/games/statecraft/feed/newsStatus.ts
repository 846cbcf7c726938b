/** The current status of a news item, such as whether the offer that it announced is still open. */
import { needsDenial, relationsOf } from "../diplomacy/relations";
import type { News, Offer, PlayerView } from "../generated";
import { nationName } from "../tables";

/** The answer to a deal has the same `kind` as a proposal, but is not an alert. */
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

/** The deal that a news item announced, while it can still be answered. */
export const openDeal = ({ deals, seat }: PlayerView, line: News) =>
  deals?.find(({ id, to }) => id === line.deal_id && to === seat);

/** The charge against your nation that a news item announced, until it is denied. */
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

/** Whether the offer or deal that a news item announced is no longer open. */
export const isClosed = (view: PlayerView, line: News) =>
  isProposal(line) && !openOffer(view, line) && !openDeal(view, line);

export type Emphasis = "good" | "warn" | "bad";

/** The highlight for a news item: alerts that are still relevant, and recent battles' results. */
export function emphasisOf(view: PlayerView, line: News): Emphasis | null {
  const result = view.desk_scene.battles?.find(({ text }) => text === line.text)?.result;
  if (result) return result === "won" ? "good" : result === "lost" ? "bad" : "warn";
  if (openCharge(view, line)) return "bad";
  if (!line.alert || isClosed(view, line)) return null;
  return ["offer", "deal", "treaty"].includes(line.kind) ? "warn" : "bad";
}
