/** Switches for the modes, the classes of train, the operators and each line of the area. */

import { ChevronDown } from "lucide-react";
import { type ComponentProps, type FocusEvent, useMemo, useState } from "react";
import { Button, counted, IconButton, useTheme } from "../../../../../shell";
import { item, type Line, lonLat, type Network, plainLetters } from "../../../map/network";
import { lineColour, paletteFor } from "../../../map/style/palette";
import { type Choice, CLASSES, MODES, type Mode, modeOf, switched } from "../choice";
import { contains, pointsOf } from "../outline";
import { SearchField } from "./SearchField";

/** With more lines than this, each operator's group starts collapsed. */
const FEW_LINES = 16;
const byName = new Intl.Collator("en", { numeric: true }).compare;

interface Listed {
  line: Line;
  /** The ends of the line's longest run. They help because a line's name may be only a number. */
  ends: string;
  searched: string;
}

/** The lines that call at two stations of the area, by name. */
function linesIn(network: Network, area: Choice["play_area"]): Listed[] {
  const points = pointsOf(area, network);
  const inside = network.stations.map((station) => !area || contains(points, lonLat(station)));
  const longest = new Map<number, number[]>();
  for (const { line, stations } of network.patterns) {
    const kept = stations.filter((station) => inside[station]);
    if (kept.length > (longest.get(line)?.length ?? 1)) longest.set(line, kept);
  }
  return [...longest]
    .map(([index, stations]) => {
      const line = item(network.lines, index);
      const names = stations.map((station) => item(network.stations, station).name);
      const searched = plainLetters([line.name, line.operator, ...names].join(" "));
      return { line, ends: `${names[0]} to ${names.at(-1)}`, searched };
    })
    .sort((a, b) => byName(a.line.name, b.line.name));
}

interface LinesProps {
  network: Network;
  choice: Choice;
  onChange?: (changed: Partial<Choice>) => void;
  /** Called with the hovered or focused lines, so that the map can highlight them. */
  onHighlight(lines: Line[]): void;
}

export function Lines({ network, choice, onChange, onHighlight }: LinesProps) {
  const palette = paletteFor(useTheme() === "dark");
  const [text, setText] = useState("");
  const [opened, setOpened] = useState<Record<string, boolean>>({});
  const inArea = useMemo(() => linesIn(network, choice.play_area), [network, choice.play_area]);
  const running = inArea.filter(({ line }) => !choice.modes_off.includes(modeOf(line)));
  const words = plainLetters(text).split(/\s+/);
  const found = running.filter(({ searched }) => words.every((word) => searched.includes(word)));
  const operators = [...new Set(found.map(({ line }) => line.operator))]
    .map((operator) => ({ operator, own: found.filter(({ line }) => line.operator === operator) }))
    .sort((a, b) => b.own.length - a.own.length || byName(a.operator, b.operator));
  const off = new Set(choice.lines_off);

  /** The props of a checkbox for some lines. */
  function switchFor(lines: Line[]) {
    const ids = lines.map(({ id }) => id);
    const on = ids.filter((id) => !off.has(id)).length;
    return {
      state: on === ids.length || (on > 0 && ("mixed" as const)),
      onChange: onChange && (() => switchLines(lines, on === 0)),
    };
  }
  function switchLines(lines: Line[], on: boolean) {
    const ids = lines.map(({ id }) => id);
    onChange?.({ lines_off: switched(choice.lines_off, ids, on) });
  }
  function highlightProps(lines: Line[]) {
    const [point, leave] = [() => onHighlight(lines), () => onHighlight([])];
    // Only keyboard focus highlights. A tap focuses too, and would leave the line highlighted.
    const onFocus = ({ target }: FocusEvent) => target.matches(":focus-visible") && point();
    return { onPointerEnter: point, onPointerLeave: leave, onFocus, onBlur: leave };
  }

  const hasMode = (mode: Mode) => network.lines.some((line) => modeOf(line) === mode);
  const modes = (Object.keys(MODES) as Mode[]).filter(hasMode);
  const trains = network.lines.filter((line) => modeOf(line) === "rail");
  const classes = Object.entries(CLASSES)
    .map(([kind, label]) => ({ label, lines: trains.filter((line) => line.train_class === kind) }))
    .filter(({ lines }) => lines.length > 0 && !choice.modes_off.includes("rail"));

  return (
    <div className="grid grid-cols-1 gap-2">
      <div className="flex flex-wrap gap-1.5 empty:hidden">
        {modes.length > 1 &&
          modes.map((mode) => {
            const on = !choice.modes_off.includes(mode);
            const toggle = () => onChange?.({ modes_off: switched(choice.modes_off, [mode], !on) });
            return <Chip key={mode} label={MODES[mode]} state={on} onChange={onChange && toggle} />;
          })}
        {classes.length > 1 &&
          classes.map(({ label, lines }) => (
            <Chip key={label} label={label} {...switchFor(lines)} />
          ))}
      </div>
      <SearchField label="Find a line, operator or stop" value={text} onChange={setText} />
      <div className="flex items-center text-muted text-sm">
        <p role="status" className="flex-1 pl-1">
          {found.filter(({ line }) => !off.has(line.id)).length} of {counted(found.length, "line")}{" "}
          on
        </p>
        {onChange &&
          [true, false].map((on) => (
            <Button
              key={String(on)}
              size="sm"
              variant="ghost"
              disabled={found.every(({ line }) => off.has(line.id) !== on)}
              onClick={() =>
                switchLines(
                  found.map(({ line }) => line),
                  on,
                )
              }
            >
              {on ? "All on" : "All off"}
            </Button>
          ))}
      </div>
      <ul>
        {operators.map(({ operator, own }) => {
          const lines = own.map(({ line }) => line);
          const alone = operators.length === 1;
          const open = alone || (opened[operator] ?? found.length <= FEW_LINES);
          return (
            <li key={operator}>
              {!alone && (
                <div className="flex items-center">
                  <Checkbox
                    className="hs-area-row min-w-0 flex-1"
                    {...highlightProps(lines)}
                    {...switchFor(lines)}
                  >
                    <span className="min-w-0 flex-1 truncate font-semibold">{operator}</span>
                    <span className="text-muted text-xs">{counted(lines.length, "line")}</span>
                  </Checkbox>
                  <IconButton
                    icon={ChevronDown}
                    label={`Lines of ${operator}`}
                    aria-expanded={open}
                    className="aria-expanded:*:rotate-180"
                    onClick={() => setOpened({ ...opened, [operator]: !open })}
                  />
                </div>
              )}
              {open &&
                own.map(({ line, ends }) => (
                  <Checkbox
                    key={line.id}
                    className={`hs-area-row ${alone ? "" : "ml-5"}`}
                    {...highlightProps([line])}
                    {...switchFor([line])}
                  >
                    <span
                      className="h-6 w-1.5 shrink-0 rounded-full"
                      style={{ background: lineColour(network, line, palette) }}
                    />
                    <span className="min-w-0 flex-1 *:block *:truncate">
                      <span>{line.name}</span>
                      {network.imported && <span className="text-muted text-xs">{ends}</span>}
                    </span>
                  </Checkbox>
                ))}
            </li>
          );
        })}
      </ul>
    </div>
  );
}

type CheckboxProps = Omit<ComponentProps<"label">, "onChange"> & {
  state: boolean | "mixed";
  /** Undefined makes the checkbox read-only. */
  onChange?: () => void;
};

function Checkbox({ state, onChange, children, ...label }: CheckboxProps) {
  return (
    <label {...label}>
      <input
        type="checkbox"
        ref={(input) => {
          if (input) input.indeterminate = state === "mixed";
        }}
        checked={state === true}
        disabled={!onChange}
        onChange={onChange}
      />
      {children}
    </label>
  );
}

function Chip({ label, ...checkbox }: CheckboxProps & { label: string }) {
  return (
    <Checkbox className="hs-area-chip" {...checkbox}>
      {label}
    </Checkbox>
  );
}
