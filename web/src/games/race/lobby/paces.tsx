import { t } from "@lingui/core/macro";
import {
  Bike,
  Car,
  Footprints,
  type LucideIcon,
  Rabbit,
  Rocket,
  Snail,
  Turtle,
} from "lucide-react";
import type { GameSettings } from "../generated";
import type { Option } from "./Choice";

export type Pace = GameSettings["timeout_setting"];

export const PACES: Record<Pace, { label: string; Icon: LucideIcon; seconds: number }> = {
  preschool: { label: t({ message: "Preschool", context: "pace" }), Icon: Snail, seconds: 20 },
  kindergarten: {
    label: t({ message: "Kindergarten", context: "pace" }),
    Icon: Turtle,
    seconds: 15,
  },
  relaxed: { label: t({ message: "Relaxed", context: "pace" }), Icon: Footprints, seconds: 12 },
  slow: { label: t({ message: "Slow", context: "pace" }), Icon: Bike, seconds: 8 },
  normal: { label: t({ message: "Normal", context: "pace" }), Icon: Rabbit, seconds: 5 },
  fast: { label: t({ message: "Fast", context: "pace" }), Icon: Car, seconds: 3 },
  expert: { label: t({ message: "Expert", context: "pace" }), Icon: Rocket, seconds: 2 },
};

export const PACE_OPTIONS: Option<Pace>[] = Object.entries(PACES).map(
  ([pace, { label, Icon, seconds }]) => ({
    value: pace as Pace,
    label,
    picture: <Icon aria-hidden className="size-8 text-accent" />,
    note: t({ message: `${seconds} s`, comment: "Seconds, abbreviated." }),
  }),
);
