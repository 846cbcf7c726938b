import { Minus, Plus } from "lucide-react";
import { type PointerEvent, useEffect, useRef } from "react";
import { useStore } from "zustand";
import { IconButton } from "../../../shell";
import { INK, mix, WHITE } from "../art/drawing";
import { nationColour } from "../art/flags";
import { TERRAIN_COLOURS } from "../art/terrain";
import { useView } from "../session";
import { useUi } from "../uiState";
import { columnOf, ROW_HEIGHT, rowOf, TILE_WIDTH } from "./hexes";

/** A tile's size on the minimap's canvas. */
const [ACROSS, DOWN] = [8, 6];

export function Minimap() {
  const { grid, camera } = useUi();
  const canvas = useRef<HTMLCanvasElement>(null);
  const tiles = useView((view) => view.scene?.tiles);
  const towns = useView((view) => view.scene?.towns);

  useEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context) return;
    const fill = (tile: number, colour: string, margin = 0) => {
      context.fillStyle = colour;
      const [x, y] = [(columnOf(tile) + (rowOf(tile) % 2) / 2) * ACROSS, rowOf(tile) * DOWN];
      context.fillRect(x - margin, y - margin, ACROSS + 2 * margin, DOWN + 2 * margin);
    };
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    for (const [tile, { terrain, owner }] of Object.entries(tiles ?? {})) {
      const ground = TERRAIN_COLOURS[terrain];
      fill(Number(tile), owner === undefined ? ground : mix(ground, nationColour(owner), 0.85));
    }
    for (const { id } of Object.values(towns ?? {})) {
      fill(id, INK, 1);
      fill(id, WHITE, -1);
    }
  }, [tiles, towns]);

  function jump(event: PointerEvent) {
    if (event.buttons !== 1) return;
    const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
    camera.lookAt([
      (((event.clientX - left) / width) * grid.width - 0.5) * TILE_WIDTH,
      (((event.clientY - top) / height) * grid.height - 0.5) * ROW_HEIGHT,
    ]);
  }

  return (
    <div className="pointer-events-auto flex items-end gap-1.5">
      <div className="sign hidden rounded-lg md:grid">
        <IconButton icon={Plus} size="sm" label="Zoom in" onClick={() => camera.zoomBy(1.3)} />
        <IconButton
          icon={Minus}
          size="sm"
          label="Zoom out"
          onClick={() => camera.zoomBy(1 / 1.3)}
        />
      </div>
      <div className="relative w-24 touch-none overflow-hidden rounded-lg bg-sign shadow-card ring-2 ring-sign max-[22.5rem]:w-16 lg:w-48">
        <canvas
          ref={canvas}
          role="img"
          aria-label="Minimap"
          width={(grid.width + 0.5) * ACROSS}
          height={grid.height * DOWN}
          onPointerDown={jump}
          onPointerMove={jump}
          className="block w-full cursor-pointer"
        />
        <Viewfinder />
      </div>
    </div>
  );
}

function Viewfinder() {
  const { grid, camera } = useUi();
  const { x, y, zoom, width, height } = useStore(camera.store);
  const across = (length: number) => `${(100 * length) / (grid.width * TILE_WIDTH)}%`;
  const down = (length: number) => `${(100 * length) / (grid.height * ROW_HEIGHT)}%`;
  return (
    <div
      className="-translate-1/2 pointer-events-none absolute rounded-sm border-[1.5px] border-white"
      style={{
        left: across(x + TILE_WIDTH / 2),
        top: down(y + ROW_HEIGHT / 2),
        width: across(width / zoom),
        height: down(height / zoom),
      }}
    />
  );
}
