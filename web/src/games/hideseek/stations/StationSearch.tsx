import { Search } from "lucide-react";
import { type KeyboardEvent, useId, useState } from "react";
import { useNetwork } from "../assets";
import { type Station, searchStations } from "../map/network";
import { greenStations } from "../map/scene";
import { useView } from "../view";

const MAX_RESULTS = 30;

interface StationSearchProps {
  label: string;
  /** Shown while nothing is being typed. */
  chosen?: string;
  onChoose(station: Station): void;
  className?: string;
}

/** A combo box of the map's stations. Before anything is typed it offers the green ones. */
export function StationSearch({
  label,
  chosen = "",
  onChoose,
  className = "",
}: StationSearchProps) {
  const id = useId();
  const { stations, linesAt, indexById } = useNetwork();
  const green = new Set(useView(greenStations));
  const [text, setText] = useState<string | null>(null);
  const [active, setActive] = useState(0);
  const pool = text === "" && green.size > 0 ? stations.filter((s) => green.has(s.id)) : stations;
  const found = text === null ? [] : searchStations(pool, text, MAX_RESULTS);

  function edit(next: string | null) {
    setText(next);
    setActive(0);
  }

  function choose(station: Station) {
    edit(null);
    onChoose(station);
  }

  function onKeyDown(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && text === null) edit("");
    else if (step) {
      const next = (active + step + found.length) % found.length;
      setActive(next);
      document.getElementById(`${id}-${next}`)?.scrollIntoView({ block: "nearest" });
    } else if (event.key === "Enter" && found[active]) choose(found[active]);
    else if (event.key === "Escape" && text !== null) edit(null);
    else return;
    event.preventDefault();
  }

  const detail = (station: Station) =>
    station.country ??
    linesAt[indexById.get(station.id) ?? -1]
      ?.slice(0, 5)
      .map((line) => line.name)
      .join(" ");

  return (
    <div className={`relative ${className}`}>
      <Search aria-hidden className="pointer-events-none absolute top-3 left-3 size-4 text-muted" />
      <input
        role="combobox"
        aria-label={label}
        aria-expanded={found.length > 0}
        aria-controls={id}
        aria-autocomplete="list"
        aria-activedescendant={found[active] && `${id}-${active}`}
        autoComplete="off"
        spellCheck={false}
        placeholder={label}
        className="input pl-9"
        value={text ?? chosen}
        onChange={(event) => edit(event.target.value)}
        onClick={() => edit(text ?? "")}
        onFocus={(event) => event.target.select()}
        onBlur={() => edit(null)}
        onKeyDown={onKeyDown}
      />
      <div
        id={id}
        role="listbox"
        aria-label={label}
        hidden={found.length === 0}
        className="card absolute inset-x-0 z-20 mt-1 max-h-56 overflow-y-auto rounded-xl p-1 shadow-float"
      >
        {found.map((station, index) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents: the input keeps the focus and takes the keys
          <div
            key={station.id}
            id={`${id}-${index}`}
            role="option"
            tabIndex={-1}
            aria-selected={index === active}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => choose(station)}
            className="flex min-h-10 cursor-pointer items-center gap-2 rounded-lg px-2 hover:bg-ink/5 aria-selected:bg-ink/10"
          >
            <span
              className={`size-2.5 shrink-0 rounded-full ${green.has(station.id) ? "bg-good" : "border border-edge"}`}
            />
            <span className="min-w-0 flex-1 truncate font-semibold">{station.name}</span>
            <span className="max-w-1/3 truncate text-muted text-xs">{detail(station)}</span>
          </div>
        ))}
      </div>
      {text && found.length === 0 && (
        <p
          role="status"
          className="card absolute inset-x-0 z-20 mt-1 rounded-xl p-3 text-muted text-sm"
        >
          No station has that name.
        </p>
      )}
    </div>
  );
}
