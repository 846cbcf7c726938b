/** Decides whose name a seat's result carries when several players made its moves. */
import { t } from "@lingui/core/macro";
import { listed, seatName } from "../format";
import type { Credit, Room } from "../server/protocol";

/** The name to put beside a seat's result. A stand-in comes first if it made most of the moves. */
export function resultName({ seats, outcome }: Pick<Room, "seats" | "outcome">, seat: number) {
  const credits = outcome?.played_by?.[seat] ?? [];
  const holder = credits.findLast((credit) => !credit.stand_in);
  const movers = credits.filter((credit) => credit.moves > 0);
  const lead = movers.findLast((credit) => !credit.stand_in) ?? movers.at(-1) ?? holder;
  if (!lead) return seatName(seats, seat);
  const own = movers.filter((credit) => !credit.stand_in);
  if (own.length > 0 && 2 * movesIn(own) < movesIn(movers)) {
    const names = listed(own.map(({ name }) => name));
    return t`A bot (with ${names})`;
  }
  const others = movers.filter((credit) => credit !== lead);
  const partners = new Set(
    others.map((credit) =>
      credit.stand_in
        ? t({ message: "a bot", comment: "One of the names in “{name} (with {names})”." })
        : credit.name,
    ),
  );
  const { name } = lead;
  const names = listed([...partners]);
  return names ? t`${name} (with ${names})` : name;
}

export function movesIn(credits: readonly Credit[]): number {
  return credits.reduce((sum, { moves }) => sum + moves, 0);
}
