/** The game's data tables. The top-level `await` delays the screen until they have loaded. */
import { request } from "../../shell";
import type { Accusation, Card, Minority, TechnologyView, TileView, UnitView } from "./generated";

export type UnitKind = UnitView["kind"];
export type Item = Card["item"];
export type BuildingKind = Exclude<Item, UnitKind>;
export type Technology = TechnologyView["id"];
export type Policy = Minority["policy"];
export type Resource = "steel" | "energy" | "hightech";
export type Amounts = Partial<Record<Resource, number>>;

interface Described {
  name: string;
  text: string;
}

interface UnitRow extends Described {
  upkeep: Amounts;
  speed: number;
  attack: number;
  defence: number;
  range: number;
  hit_points: number;
  needs: Technology | null;
}

interface Tables {
  weak_points: { hours: number; damage: number };
  terrain: Record<TileView["terrain"], { name: string; hours: number; cover: number }>;
  features: Record<NonNullable<TileView["feature"]>, Described & { yields: Amounts }>;
  resources: Record<Resource, { name: string; storage: number }>;
  units: Record<UnitKind, UnitRow>;
  buildings: Record<BuildingKind, Described & { yields: Amounts; needs: Technology | null }>;
  technologies: Record<Technology, Described & { cost: number; needs: Technology[] }>;
  policies: Record<Policy, Described>;
  nations: { name: string; people: string }[];
  limits: Record<
    | "campaign_budget"
    | "units_to_keep"
    | "deal_goods"
    | "forged_soldiers"
    | "forged_fortress"
    | "forged_messages",
    { least: number; most: number }
  >;
  diplomacy: {
    promise_days: number;
    treaty_days: number;
    charge_days: number;
    days_to_leave: number;
    nights_camped: number;
    army: number;
    border_tiles: number;
    soldiers: UnitKind[];
    forgery_cost: number;
    comparable_days: number;
    soldiers_amiss: number;
    charges: Record<Accusation["charge"], string>;
    sentences: Record<"war_plan" | "sabotage" | "war_pact" | "no_war_plan", string>;
  };
}

export const tables = await request<Tables>("/api/games/statecraft/assets/tables.json");

export const entries = <K extends string, V>(record: Partial<Record<K, V>>) =>
  Object.entries(record) as [K, V][];
export const buildingLevels = (levels: Record<string, number>) =>
  entries<BuildingKind, number>(levels).filter(([, level]) => level > 0);
export const unitCounts = (counts: Record<string, number>) =>
  entries<UnitKind, number>(counts).filter(([, count]) => count > 0);
export const RESOURCES = entries(tables.resources).map(([resource]) => resource);

export const isUnit = (item: Item): item is UnitKind => item in tables.units;
export const itemRow = (item: Item) => (isUnit(item) ? tables.units[item] : tables.buildings[item]);
export const nationName = (nation: number) => tables.nations[nation]?.name ?? "Nobody";
export const peopleName = (nation: number) => tables.nations[nation]?.people ?? "Nobody";
