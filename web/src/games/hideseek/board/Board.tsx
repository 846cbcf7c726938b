import { Undo2 } from "lucide-react";
import { useState } from "react";
import { IconButton, Tabs } from "../../../shell";
import { useReadOnly } from "../actions";
import { useNetwork } from "../assets";
import { useFocus } from "../focus";
import { stationName } from "../map/network";
import { StationSearch } from "../stations/StationSearch";
import { originOf, ownWhereabouts, useView } from "../view";
import { Connections } from "./Connections";
import { Departures, Past } from "./Departures";
import { Planner } from "./Planner";

const TABS = [
  { id: "departures", label: "Departures" },
  { id: "past", label: "Past" },
  { id: "planner", label: "Route planner" },
  { id: "connections", label: "Connections" },
] as const;

type Tab = (typeof TABS)[number]["id"];

/**
 * The departure board, for the player's own station until they choose another. Spectators get only
 * the departures, since the other tabs call tools and so need a seat.
 */
export function Board() {
  const network = useNetwork();
  const [wanted, setTab] = useState<Tab>("departures");
  const readOnly = useReadOnly();
  const hasPast = useView((view) => view.role === "seeker" && view.phase !== "hiding");
  const own = useView((view) => originOf(ownWhereabouts(view)) ?? view.start_station);
  const left = useView((view) => view.questions_scene.hider_left);
  const chosen = useFocus((focus) => focus.board);
  const tabs = TABS.filter(({ id }) => hasPast || id !== "past");
  const tab = tabs.some(({ id }) => id === wanted) ? wanted : "departures";
  const station = chosen ?? (tab === "past" ? left : own);
  const departures = <Departures key={station} station={station} ours={station === own} />;
  return (
    <div className="sign hs-board flex h-full flex-col">
      <div className="flex gap-1 px-2 pt-2">
        <StationSearch
          label="Board of the station"
          chosen={stationName(network, station)}
          onChoose={({ id }) => useFocus.setState({ board: id })}
          className="flex-1 font-display"
        />
        {chosen && (
          <IconButton
            icon={Undo2}
            label={readOnly ? "Back to the chase" : "Back to our station"}
            onClick={() => useFocus.setState({ board: null })}
          />
        )}
      </div>
      {readOnly ? (
        <section
          aria-label="Departures"
          tabIndex={0}
          className="min-h-0 flex-1 overflow-y-auto -outline-offset-2"
        >
          {departures}
        </section>
      ) : (
        <Tabs<Tab> label="Board" tabs={tabs} value={tab} onChange={setTab} className="flex-1">
          {tab === "departures" && departures}
          {tab === "past" && <Past key={station} station={station} />}
          {tab === "planner" && <Planner station={station} ours={station === own} />}
          {tab === "connections" && <Connections station={station} />}
        </Tabs>
      )}
    </div>
  );
}
