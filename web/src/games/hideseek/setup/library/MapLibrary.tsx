import { Plus, RefreshCw, Trash2 } from "lucide-react";
import { useState } from "react";
import {
  Badge,
  Button,
  counted,
  type ListedMap,
  type MapList,
  Notice,
  useFetched,
} from "../../../../shell";
import { ImportDialog } from "./ImportDialog";
import { RemoveDialog } from "./RemoveDialog";
import { MAPS } from "./upload";

interface MapLibraryProps {
  /** Called with the name of a map that was added or replaced. */
  onImported(name: string): void;
  onRemoved(name: string): void;
}

type Task = { kind: "import"; name?: string } | { kind: "remove"; name: string };

/** For the operator: lists the server's maps, and adds, replaces and removes them. */
export function MapLibrary({ onImported, onRemoved }: MapLibraryProps) {
  const [open, setOpen] = useState(false);
  const [task, setTask] = useState<Task>();
  const { data: library, error, reload } = useFetched<MapList>(open ? MAPS : null);

  function changed(name: string, notify: (name: string) => void) {
    reload();
    notify(name);
  }

  return (
    <details
      className="min-w-0 rounded-xl border border-dashed px-3.5 py-2.5"
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary className="font-semibold">Manage maps: add your own GTFS timetables</summary>
      {error && (
        <Notice tone="bad" className="mt-3">
          The maps could not be listed. {error.message}
        </Notice>
      )}
      {library && (
        <>
          <ul aria-label="Maps on this server" className="mt-1 divide-y">
            {library.maps.map((map) => (
              <MapRow key={map.name} map={map} onTask={setTask} />
            ))}
          </ul>
          <Button
            icon={Plus}
            className="mt-1 mb-1 max-sm:w-full"
            onClick={() => setTask({ kind: "import" })}
          >
            Add a map
          </Button>
        </>
      )}
      {library && task?.kind === "import" && (
        <ImportDialog
          library={library}
          replacing={task.name}
          onImported={(name) => changed(name, onImported)}
          onClose={() => setTask(undefined)}
        />
      )}
      {task?.kind === "remove" && (
        <RemoveDialog
          name={task.name}
          onRemoved={() => changed(task.name, onRemoved)}
          onClose={() => setTask(undefined)}
        />
      )}
    </details>
  );
}

function MapRow({ map, onTask }: { map: ListedMap; onTask(task: Task): void }) {
  const { name, stations, lines, trips } = map;
  return (
    <li className="flex flex-wrap items-start gap-x-3 gap-y-2 py-2.5">
      <div className="wrap-anywhere min-w-0 flex-1 basis-56">
        <p className="font-semibold">
          {map.title} {!map.imported && <Badge>Built in</Badge>}
        </p>
        {map.fault ? (
          <p className="text-bad text-sm">{map.fault}</p>
        ) : (
          <p className="text-sm">
            {counted(stations, "station")}, {counted(lines, "line")}, {counted(trips, "trip")}
          </p>
        )}
        <p className="line-clamp-5 text-muted text-xs" title={map.credit}>
          {map.credit}
        </p>
      </div>
      {map.imported && (
        <div className="flex gap-2">
          <Button
            size="sm"
            icon={RefreshCw}
            aria-label={`Replace ${name}`}
            onClick={() => onTask({ kind: "import", name })}
          >
            Replace
          </Button>
          <Button
            size="sm"
            icon={Trash2}
            aria-label={`Remove ${name}`}
            onClick={() => onTask({ kind: "remove", name })}
          >
            Remove
          </Button>
        </div>
      )}
    </li>
  );
}
