/** What a card is aimed at: other cards, a kind of question, or a station. */

import { type LucideIcon, MapPin, Tent } from "lucide-react";
import { useNetwork } from "../assets";
import { clock } from "../format";
import type { CardView, HidingView } from "../generated";
import { distanceKm } from "../map/globe";
import { lonLat, type StationId, stationName } from "../map/network";
import { CATEGORIES, type Category } from "../questions/categories";
import { StationSearch } from "../stations/StationSearch";
import { useView } from "../view";
import { CardChoice } from "./CardChoice";

const ASKS = {
  card: "Choose the card to copy",
  one_card: "Choose a card to discard",
  two_cards: "Choose two cards to discard",
  category: "Choose the kind of question to lock",
  station: "Choose a station",
};

export function targetsNeeded({ target }: CardView): number {
  return target === "two_cards" ? 2 : target ? 1 : 0;
}

interface Choosing {
  chosen: string[];
  onChange(chosen: string[]): void;
}

type TargetsProps = Choosing & { card: CardView; hiding: HidingView };

export function Targets({ card, hiding, ...choosing }: TargetsProps) {
  const { target, options } = card;
  if (!target) return null;
  return (
    <>
      <p className="eyebrow">{ASKS[target]}</p>
      {target === "category" ? (
        <Categories categories={(options ?? []) as Category[]} {...choosing} />
      ) : target !== "station" ? (
        <CardChoice
          label="Your other cards"
          cards={hiding.hand.filter(({ card_id }) => card_id !== card.card_id)}
          discarding={target !== "card"}
          count={targetsNeeded(card)}
          {...choosing}
        />
      ) : options ? (
        <Neighbours stations={options} hideout={hiding.station_id} {...choosing} />
      ) : (
        <AnyStation hideout={hiding.station_id} {...choosing} />
      )}
    </>
  );
}

function Categories({ categories, ...choosing }: Choosing & { categories: Category[] }) {
  const cooldowns = useView((view) => view.cooldowns);
  const options = categories.map((id) => {
    const { name, icon } = CATEGORIES[id];
    const until = cooldowns[id];
    return { id, name, icon, note: until === undefined ? "" : `Cooldown until ${clock(until)}` };
  });
  return <Options options={options} {...choosing} />;
}

type StationsProps = Choosing & { hideout: StationId | null };

/** The stations that a Detour can name, the furthest from the hider first. */
function Neighbours({ stations, hideout, ...choosing }: StationsProps & { stations: StationId[] }) {
  const { stationById } = useNetwork();
  const home = stationById.get(hideout ?? "");
  const options = stations
    .flatMap((id) => stationById.get(id) ?? [])
    .map((station) => ({ station, km: home ? distanceKm(lonLat(home), lonLat(station)) : 0 }))
    .sort((a, b) => b.km - a.km)
    .map(({ station: { id, name }, km }) =>
      id === hideout
        ? { id, name, icon: Tent, note: "You hide here!" }
        : { id, name, icon: MapPin, note: `${km.toFixed(km < 10 ? 1 : 0)} km from you` },
    );
  return <Options options={options} {...choosing} />;
}

/** A station search, with shortcuts for the hideout and for the stations on the seekers' route. */
function AnyStation({ hideout, ...choosing }: StationsProps) {
  const network = useNetwork();
  const trip = useView((view) => view.seekers.trip);
  const onSeekersRoute = trip?.legs.map((leg) => leg.to_station) ?? [];
  const options = [...new Set([...onSeekersRoute, hideout ?? [], choosing.chosen].flat())].map(
    (id) => ({
      id,
      name: stationName(network, id),
      icon: id === hideout ? Tent : MapPin,
      note: id === hideout ? "You hide here" : onSeekersRoute.includes(id) ? "On their route" : "",
    }),
  );
  return (
    <div className="grid min-h-68 grid-cols-1 content-start gap-3">
      <StationSearch label="Any station" onChoose={({ id }) => choosing.onChange([id])} />
      <Options options={options} {...choosing} />
      <p className="text-muted text-sm">Until the trap springs you can play no other curse.</p>
    </div>
  );
}

interface Option {
  id: string;
  name: string;
  icon: LucideIcon;
  note: string;
}

function Options({ options, chosen, onChange }: Choosing & { options: Option[] }) {
  return (
    <div className="grid grid-cols-1 gap-1">
      {options.map(({ id, name, icon: Icon, note }) => (
        <button
          key={id}
          type="button"
          aria-pressed={chosen.includes(id)}
          onClick={() => onChange([id])}
          className="group flex min-h-10 items-center gap-2 rounded-lg border bg-raised px-2.5 text-left hover:border-ink aria-pressed:border-transparent aria-pressed:bg-lamp aria-pressed:text-on-lamp"
        >
          <Icon aria-hidden className="size-4 shrink-0" />
          <span className="min-w-0 flex-1 font-semibold leading-tight">{name}</span>
          <span className="text-muted text-xs group-aria-pressed:text-on-lamp">{note}</span>
        </button>
      ))}
    </div>
  );
}
