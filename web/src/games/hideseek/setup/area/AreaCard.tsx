/** The settings' summary of the play area. The host edits it in `AreaDialog`. */

import { Expand, PencilRuler } from "lucide-react";
import { useMemo, useState } from "react";
import { Button, Loading, Notice } from "../../../../shell";
import { useAtlasNamed } from "../../assets";
import { clock, duration, joinList } from "../../format";
import type { GameSettings } from "../../generated";
import { stationName } from "../../map/network";
import { type Choice, choiceIn, thingsOff } from "./choice";
import { AreaDialog } from "./editor/AreaDialog";
import { byIds, useAreaPreview } from "./preview";
import { Figures, Problems } from "./Summary";
import { Thumbnail } from "./Thumbnail";
import "./area.css";

interface AreaCardProps {
  settings: GameSettings;
  /** Undefined for everybody but the host, which makes the card read-only. */
  onChange?: (changed: Partial<Choice>) => void;
}

/** Give it a `key` that changes with the map. */
export function AreaCard({ settings, onChange }: AreaCardProps) {
  const [atlas, retry] = useAtlasNamed(settings.map);
  const [open, setOpen] = useState(false);
  const previewState = useAreaPreview(settings, choiceIn(settings));
  const { preview } = previewState;
  // `settings` is a new object whenever the room changes. Keep `choice` stable, because the
  // thumbnail is slow to draw.
  const chosen = JSON.stringify(byIds(choiceIn(settings), previewState));
  const choice = useMemo((): Choice => JSON.parse(chosen), [chosen]);

  if (typeof atlas === "string") {
    return (
      <Notice tone="bad">
        <p>The map could not be drawn. {atlas}</p>
        <Button size="sm" className="mt-2" onClick={retry}>
          Try again
        </Button>
      </Notice>
    );
  }
  const off = atlas ? thingsOff(atlas.network, choice) : [];
  const start = atlas && choice.start_station && stationName(atlas.network, choice.start_station);
  const facts = {
    Area: choice.play_area ? "Drawn by the host" : "The whole map",
    Lines: off.length ? `${joinList(off)} switched off` : "All",
    Start: `${start || "A random hub"}${preview ? `, at ${clock(preview.scale.start_minute)}` : ""}`,
    Limit: preview ? `${duration(preview.seeking_minutes)} to seek` : "–",
  };

  return (
    <section aria-label="Play area" className="grid gap-2">
      <div className="flex flex-wrap overflow-hidden rounded-xl border bg-raised">
        {/* Keyboard users open the dialog with the button below. */}
        <div
          aria-hidden
          className="relative min-h-52 flex-[999_1_14.5rem] cursor-pointer *:absolute *:inset-0"
          onClick={() => setOpen(true)}
        >
          {atlas ? (
            <Thumbnail atlas={atlas} choice={choice} preview={preview} />
          ) : (
            <Loading label="Fetching the map" />
          )}
        </div>
        <div className="grid min-w-0 flex-[1_1_17.5rem] content-between gap-3 p-3">
          <Figures previewState={previewState} />
          <dl className="grid grid-cols-[auto_1fr] gap-x-3 gap-y-1 px-1 text-sm">
            {Object.entries(facts).map(([label, value]) => (
              <div key={label} className="contents">
                <dt className="text-muted">{label}</dt>
                <dd className="min-w-0 break-words font-semibold">{value}</dd>
              </div>
            ))}
          </dl>
          <Button icon={onChange ? PencilRuler : Expand} onClick={() => setOpen(true)}>
            {onChange ? "Area, lines and start" : "Look at the map"}
          </Button>
        </div>
      </div>
      <Problems
        previewState={previewState}
        onRandomStart={onChange && (() => onChange({ start_station: null }))}
      />
      <p className="break-words text-muted text-xs">{atlas?.network.credit}</p>
      {open && atlas && (
        <AreaDialog
          atlas={atlas}
          settings={settings}
          saved={choice}
          savedPreviewState={previewState}
          onSave={onChange}
          onClose={() => setOpen(false)}
        />
      )}
    </section>
  );
}
