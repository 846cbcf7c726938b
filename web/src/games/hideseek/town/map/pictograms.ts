/** The picture of each kind of spot. */

import {
  Anchor,
  BedDouble,
  Binoculars,
  BookOpen,
  CableCar,
  Castle,
  Church,
  Clapperboard,
  Coffee,
  createLucideIcon,
  Drama,
  Factory,
  Flower2,
  GraduationCap,
  Grape,
  Hospital,
  Landmark,
  Lighthouse,
  type LucideIcon,
  MapPin,
  Palette,
  Sailboat,
  Store,
  Tent,
  ToyBrick,
  Tractor,
  TrainFront,
  TreeDeciduous,
  Trees,
  Trophy,
  Umbrella,
  WavesHorizontal,
} from "lucide-react";

const drawn = (name: string, d: string) => createLucideIcon(name, [["path", { d, key: name }]]);

const Windmill = drawn(
  "windmill",
  "M5 2l14 14M19 2L5 16M9.5 15L8 22h8l-1.5-7M5 2L3 4l4 4M19 2l2 2-4 4",
);
const Fountain = drawn("fountain", "M12 16V7a4 4 0 0 0-8 0v2M12 7a4 4 0 0 1 8 0v2M3 16h18l-2 5H5z");
const Gravestone = drawn("gravestone", "M3 21h18M6 21V9a6 6 0 0 1 12 0v12M12 8v8M9 11h6");
const Ruins = drawn("ruins", "M2 21h20M3 4h9M5 4v17M10 4v17M15 21V11l5 3v7");

const PICTOGRAMS: Record<string, LucideIcon> = {
  station: TrainFront,
  church: Church,
  market: Store,
  park: TreeDeciduous,
  riverside: WavesHorizontal,
  lakeshore: WavesHorizontal,
  boathouse: Sailboat,
  harbour: Anchor,
  beach: Umbrella,
  lighthouse: Lighthouse,
  viewpoint: Binoculars,
  castle: Castle,
  cable_car: CableCar,
  farm: Tractor,
  windmill: Windmill,
  theatre: Drama,
  stadium: Trophy,
  vineyard: Grape,
  town_hall: Landmark,
  cafe: Coffee,
  hotel: BedDouble,
  cinema: Clapperboard,
  library: BookOpen,
  museum: Palette,
  school: GraduationCap,
  hospital: Hospital,
  factory: Factory,
  fountain: Fountain,
  playground: ToyBrick,
  gardens: Flower2,
  cemetery: Gravestone,
  ruins: Ruins,
  campsite: Tent,
  woods: Trees,
};

export function pictogramOf(spotId: string): LucideIcon {
  return PICTOGRAMS[spotId] ?? MapPin;
}
