/** The play-area editor's map. It uses the match's renderer, without trains. */

import { Maximize, Minus, Plus } from "lucide-react";
import type { GeoJSONSource } from "maplibre-gl";
import { useEffect, useEffectEvent, useRef } from "react";
import { IconButton } from "../../../../../shell";
import type { Atlas } from "../../../assets";
import { boundsOf } from "../../../map/globe";
import { MapFailure } from "../../../map/MapFailure";
import { type Line, type LonLat, lonLat, type Network } from "../../../map/network";
import type { MapRenderer } from "../../../map/renderer";
import { type Palette, paletteFor } from "../../../map/style/palette";
import { useRenderer } from "../../../map/useRenderer";
import type { Choice } from "../choice";
import { pointsOf } from "../outline";
import type { Preview } from "../preview";
import { allTracks, tracksOf } from "../tracks";
import { Editor, type Tool } from "./Editor";
import { STATIONS, stationFeatures, stationLayers } from "./stations";

const TOOLBAR_PADDING = { top: 68, bottom: 60, left: 24, right: 68 };

interface AreaMapProps {
  atlas: Atlas;
  dark: boolean;
  choice: Choice;
  preview: Preview | undefined;
  highlighted: Line[];
  onChange?: (changed: Partial<Choice>) => void;
  onUndo?: () => void;
  tool: Tool | null;
  onTool(tool: Tool | null): void;
}

/** Give it a `key` that changes with the theme. */
export function AreaMap({ atlas, dark, ...rest }: AreaMapProps) {
  const container = useRef<HTMLDivElement>(null);
  const palette = paletteFor(dark);
  const { renderer, error } = useRenderer(container, atlas, palette, ({ map }) => {
    map.addSource(STATIONS, {
      type: "geojson",
      data: stationFeatures(atlas.network, undefined, null),
    });
    for (const layer of stationLayers(atlas.network, palette)) map.addLayer(layer);
    // The editor is about the lines, so it draws them more strongly than a match does.
    map.setPaintProperty("links", "line-layer-opacity", 0.85);
  });

  return (
    <div className="hs-area-map" style={{ background: palette.land }}>
      <div ref={container} className="size-full" />
      {renderer && (
        <Layers renderer={renderer} network={atlas.network} palette={palette} {...rest} />
      )}
      {error && (
        <MapFailure error={error}>You can still choose the lines and the start.</MapFailure>
      )}
    </div>
  );
}

type LayersProps = Omit<AreaMapProps, "atlas" | "dark"> & {
  renderer: MapRenderer;
  network: Network;
  palette: Palette;
};

function Layers({
  renderer,
  network,
  palette,
  choice,
  preview,
  highlighted,
  ...edits
}: LayersProps) {
  const { map } = renderer;
  const { lines_off, modes_off, start_station } = choice;

  useEffect(
    () => renderer.draw("links", allTracks(network, palette, { lines_off, modes_off })),
    [renderer, network, palette, lines_off, modes_off],
  );
  useEffect(() => {
    const tracks = tracksOf(network, palette, (line) => highlighted.includes(line));
    const properties = { part: "edge" };
    renderer.draw(
      "preview",
      tracks.map((track) => ({ ...track, properties })),
    );
  }, [renderer, network, palette, highlighted]);
  useEffect(() => {
    const features = stationFeatures(network, preview, start_station);
    map.getSource<GeoJSONSource>(STATIONS)?.setData(features);
  }, [map, network, preview, start_station]);
  // A start that was found by name may be out of sight.
  useEffect(() => {
    const start = network.stationById.get(start_station ?? "");
    if (start && !map.getBounds().contains(lonLat(start))) map.panTo(lonLat(start));
  }, [map, network, start_station]);

  function show(area: LonLat[], animate = true) {
    const bounds = boundsOf(area.length ? area : network.stations.map(lonLat));
    map.fitBounds(bounds, { padding: TOOLBAR_PADDING, animate, linear: true });
  }
  const area = pointsOf(choice.play_area, network);
  const showAtFirst = useEffectEvent(() => show(area, false));
  useEffect(() => showAtFirst(), []);

  return (
    <>
      <Editor renderer={renderer} palette={palette} points={area} onDrawn={show} {...edits} />
      <div className="card absolute top-2 narrow:top-14 right-2 flex flex-col rounded-xl narrow:*:not-first:hidden short:*:not-first:hidden">
        <IconButton icon={Maximize} label="Show the play area" onClick={() => show(area)} />
        <IconButton icon={Plus} label="Zoom in" onClick={() => map.zoomIn()} />
        <IconButton icon={Minus} label="Zoom out" onClick={() => map.zoomOut()} />
      </div>
    </>
  );
}
