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
  preschool: { label: "Preschool", Icon: Snail, seconds: 20 },
  kindergarten: { label: "Kindergarten", Icon: Turtle, seconds: 15 },
  relaxed: { label: "Relaxed", Icon: Footprints, seconds: 12 },
  slow: { label: "Slow", Icon: Bike, seconds: 8 },
  normal: { label: "Normal", Icon: Rabbit, seconds: 5 },
  fast: { label: "Fast", Icon: Car, seconds: 3 },
  expert: { label: "Expert", Icon: Rocket, seconds: 2 },
};

export const PACE_OPTIONS: Option<Pace>[] = Object.entries(PACES).map(
  ([pace, { label, Icon, seconds }]) => ({
    value: pace as Pace,
    label,
    picture: <Icon aria-hidden className="size-8 text-accent" />,
    note: `${seconds} s`,
  }),
);
