import {
  Camera,
  Compass,
  Crosshair,
  Equal,
  type LucideIcon,
  Radar,
  Shell,
  Thermometer,
} from "lucide-react";
import type { CategoryScene } from "../generated";

export type Category = CategoryScene["category"];

export const CATEGORIES: Record<Category, { name: string; icon: LucideIcon; about: string }> = {
  radar: { name: "Radar", icon: Radar, about: "Is the hider within some distance of you?" },
  relative: { name: "Relative", icon: Compass, about: "Which side of you is the hider on?" },
  matching: { name: "Matching", icon: Equal, about: "Does the hider share something with you?" },
  thermometer: {
    name: "Thermometer",
    icon: Thermometer,
    about: "Travel a while, then learn if you got closer.",
  },
  precision: {
    name: "Precision",
    icon: Crosshair,
    about: "One exact fact about the hiding place.",
  },
  photos: { name: "Photos", icon: Camera, about: "A picture taken from the hiding place." },
  tentacles: {
    name: "Tentacles",
    icon: Shell,
    about: "Which of the places around you is the hider nearest to?",
  },
};
