/** Selectors for your nation's relations with the others. */

import { dayOf } from "../format";
import type { Accusation, NationView, PromiseView, Relations } from "../generated";
import type { View } from "../session";
import { tables } from "../tables";

export type Relation = NonNullable<NationView["relations"][number]>;

const NONE: Relations = {
  accusations: [],
  binding_until: [],
  conduct: [],
  past_deals: [],
  promises: [],
};

/** Spectators, and replays of the first release, have none. */
export const relationsOf = (view: View) => view.desk_scene?.relations ?? NONE;

export const relationWith = (view: View, nation: number) =>
  view.seat === undefined ? null : (view.nations[nation]?.relations[view.seat] ?? null);

export const living = (view: View) =>
  view.nations.flatMap(({ nation, alive }) => (alive ? nation : []));

export const rivalsOf = (view: View) => living(view).filter((nation) => nation !== view.seat);

/** Two nations have at most one deal open between them. */
export const dealWith = (view: View, nation: number) =>
  view.deals?.find(({ sender, to }) => sender === nation || to === nation);

/** Oldest first. */
export const pastDealsWith = (view: View, nation: number) =>
  relationsOf(view).past_deals.filter(({ deal }) => deal.sender === nation || deal.to === nation);

export const promisesWith = (view: View, nation: number) =>
  relationsOf(view).promises.filter(({ giver, holder }) => giver === nation || holder === nation);

export const standingPromise = (
  view: View,
  giver: number | undefined,
  holder: number | undefined,
  kind: PromiseView["kind"],
) =>
  relationsOf(view).promises.find(
    (promise) => promise.giver === giver && promise.holder === holder && promise.kind === kind,
  );

/** The first day on which a charge can no longer be denied, and can be made again. */
export const closingDay = ({ at }: Accusation) => dayOf(at) + tables.diplomacy.charge_days;

export const isOpen = (view: View, charge: Accusation) => view.day < closingDay(charge);

export const needsDenial = (view: View, charge: Accusation) =>
  charge.accused === view.seat && charge.denial === null && isOpen(view, charge);

export const chargesWaiting = (view: View) =>
  relationsOf(view).accusations.filter((charge) => needsDenial(view, charge)).length;

export const offersWaiting = ({ offers = [], deals = [], seat }: View) =>
  [...offers, ...deals].filter(({ to }) => to === seat).length;
