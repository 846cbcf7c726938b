import { counted, Notice } from "../../../shell";
import type { CardView, HidingView } from "../generated";
import { useLookup } from "../lookup";
import { CardNames } from "./CardNames";

const MAX_NAMED = 4;

/** Shows, before a Move is played, where the hider could get to and which cards they would lose. */
export function MovePreview({ card, hiding }: { card: CardView; hiding: HidingView }) {
  const reach = useLookup("get_reachable", { limit: MAX_NAMED + 1 }).result;
  const names = reach?.candidates.flatMap(({ station_id, name }) =>
    station_id === hiding.station_id ? [] : name,
  );
  const others = reach ? reach.count - 1 : 0;
  const lost = hiding.hand.filter(({ card_id }) => card_id !== card.card_id);
  return (
    <>
      <p className="text-muted text-sm">
        The seekers and your score stand still meanwhile, and their answers so far stop counting.
      </p>
      {!names && <p className="py-2.5 text-muted text-sm">Looking up trains…</p>}
      {names && others === 0 && (
        <Notice tone="bad">No train would get you to another station in time.</Notice>
      )}
      {names && others > 0 && (
        <Notice tone="good">
          You could reach {counted(others, "station")}
          {others > MAX_NAMED ? ", such as" : ":"} {names.slice(0, MAX_NAMED).join(", ")}.
        </Notice>
      )}
      {lost.length > 0 && (
        <Notice tone="warn">
          You would lose {counted(lost.length, "other card")}:
          <CardNames label="Cards that you would lose" names={lost.map(({ name }) => name)} />
        </Notice>
      )}
    </>
  );
}
