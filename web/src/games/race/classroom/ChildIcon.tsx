import {
  Anchor,
  Apple,
  Banana,
  Bell,
  Bird,
  Bug,
  Bus,
  Cake,
  Candy,
  Carrot,
  Castle,
  Cherry,
  Cloud,
  Crown,
  Dog,
  Drum,
  Fish,
  Flower2,
  Gem,
  Gift,
  Guitar,
  Heart,
  IceCreamCone,
  KeyRound,
  Leaf,
  Moon,
  Music,
  Pizza,
  Plane,
  Rainbow,
  Sailboat,
  Shell,
  Snowflake,
  Squirrel,
  Star,
  Sun,
  Tent,
  Tractor,
  TreePine,
  Umbrella,
} from "lucide-react";
import { INK } from "../art/colours";

const PICTURES = [
  Star,
  Apple,
  Fish,
  Crown,
  Sailboat,
  Flower2,
  Dog,
  Sun,
  Plane,
  Heart,
  Bird,
  Cake,
  Rainbow,
  Tractor,
  Moon,
  Cherry,
  Drum,
  Squirrel,
  Umbrella,
  Castle,
  Bug,
  IceCreamCone,
  Anchor,
  Gift,
  TreePine,
  Bus,
  Snowflake,
  Carrot,
  Music,
  Gem,
  Tent,
  Banana,
  Bell,
  Shell,
  Pizza,
  Cloud,
  Guitar,
  Leaf,
  Candy,
  KeyRound,
];
const TINTS = ["#ffd84a", "#ff9d85", "#8fd3ff", "#d3b5fb", "#9fe08c", "#ffb3d0", "#7fe0d2"];

/** A child's own picture, which lets them find their name before they can read it. */
export function ChildIcon({ child, className }: { child: number; className: string }) {
  const Picture = PICTURES[(child - 1) % PICTURES.length] ?? Star;
  return (
    <span
      aria-hidden
      className={`grid shrink-0 place-items-center rounded-full ${className}`}
      style={{ background: TINTS[(child - 1) % TINTS.length] }}
    >
      <Picture className="size-[60%]" color={INK} />
    </span>
  );
}
