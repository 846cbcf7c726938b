import { Info } from "lucide-react";
import { useState } from "react";
import { Dialog, IconButton, useTheme } from "../../../shell";
import { useNetwork } from "../assets";
import { useView } from "../view";
import { isOfEurope } from "./network";
import { type Palette, paletteFor } from "./style/palette";

const SHAPES = {
  dot: "size-3.5 rounded-full",
  line: "h-1 w-7 rounded-full",
  stripes: "h-1 w-7 [mask:repeating-linear-gradient(90deg,#000_0_4px,#0000_0_8px)]",
  train: "h-2 w-4",
  area: "h-4 w-7 rounded opacity-40",
};

type Key = [colour: keyof Palette, shape: keyof typeof SHAPES, meaning: string];

const METRO: Key[] = [
  ["ink", "train", "A train on time"],
  ["late", "stripes", "A train is held up here"],
];

const EUROPE: Key[] = [
  ["late", "line", "A train is held up here"],
  ["highspeed", "line", "High-speed line"],
  ["intercity", "line", "Intercity line"],
  ["regional", "line", "Regional line"],
];

const KEYS: Key[] = [
  ["seekers", "dot", "The seekers"],
  ["hider", "dot", "The hider"],
  ["left", "dot", "The hider could be here"],
  ["out", "area", "Ruled out by an answer"],
  ["preview", "area", "A question, before it is asked"],
  ["late", "train", "A late train"],
  ["smoke", "dot", "Smoke: an accident"],
  ["cloudy", "area", "Cloud"],
  ["rain", "area", "Rain: more delays"],
  ["storm", "area", "Storm: the most delays"],
];

const PLAY_AREA: Key = ["faint", "stripes", "The edge of the play area"];

export function Legend() {
  const [open, setOpen] = useState(false);
  const network = useNetwork();
  const outlined = useView((view) => Boolean(view.play_area_scene));
  const keys = [
    ...KEYS,
    ...(isOfEurope(network) ? EUROPE : METRO),
    ...(outlined ? [PLAY_AREA] : []),
  ];
  const palette = paletteFor(useTheme() === "dark");
  return (
    <>
      <IconButton icon={Info} label="Map key" onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={network.title} onClose={() => setOpen(false)}>
          <ul className="grid gap-2 text-sm sm:grid-cols-2">
            {keys.map(([colour, shape, meaning]) => (
              <li key={meaning} className="grid grid-cols-[1.75rem_1fr] items-center gap-2">
                <span
                  className={`mx-auto ${SHAPES[shape]}`}
                  style={{ background: palette[colour] }}
                />
                {meaning}
              </li>
            ))}
          </ul>
          <p className="mt-4 text-muted text-xs">{network.credit}</p>
        </Dialog>
      )}
    </>
  );
}
