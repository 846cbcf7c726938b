import { type RefObject, useEffect, useEffectEvent, useState } from "react";
import type { Atlas } from "../assets";
import type { MapRenderer } from "./renderer";
import type { Palette } from "./style/palette";

/**
 * Creates a map in the container, and gives its renderer once that is ready, or else the error.
 * MapLibre is imported only here, so that the set-up page and the lobby work without it.
 */
export function useRenderer(
  container: RefObject<HTMLElement | null>,
  atlas: Atlas,
  palette: Palette,
  prepare?: (renderer: MapRenderer) => void,
): { renderer?: MapRenderer; error?: Error } {
  const [state, setState] = useState({});
  const onReady = useEffectEvent((renderer: MapRenderer) => prepare?.(renderer));
  useEffect(() => {
    let renderer: MapRenderer | undefined;
    let mounted = true;
    async function create() {
      const { MapRenderer } = await import("./renderer");
      if (!mounted || !container.current) return;
      renderer = new MapRenderer(container.current, atlas, palette);
      await renderer.ready;
      if (!mounted) return;
      onReady(renderer);
      setState({ renderer });
    }
    create().catch((error) => mounted && setState({ error }));
    return () => {
      mounted = false;
      renderer?.close();
    };
  }, [container, atlas, palette]);
  return state;
}
