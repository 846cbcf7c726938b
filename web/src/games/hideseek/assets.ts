/** The public data that the screen draws, fetched once for the page. */

import type { FeatureCollection } from "geojson";
import { createContext, use, useEffect, useState } from "react";
import { asRefusal, request } from "../../shell";
import { indexed, type MapExport, type Network } from "./map/network";

export const ASSETS = "/api/games/hideseek/assets";

export interface Atlas {
  network: Network;
  /** Null for an imported map, whose backdrop is the network itself. */
  geography: FeatureCollection | null;
}

const atlases = new Map<string, Promise<Atlas>>();

async function fetchAtlas(name: string): Promise<Atlas> {
  const network = indexed(await request<MapExport>(`${ASSETS}/maps/${encodeURIComponent(name)}`));
  const geography = network.imported
    ? null
    : await request<FeatureCollection>(`${ASSETS}/geography`);
  return { network, geography };
}

export function forgetAtlas(name: string): void {
  atlases.delete(name);
}

/** Null while it loads, and a message if it cannot be had. */
export function useAtlasNamed(name: string): [atlas: Atlas | string | null, retry: () => void] {
  const [loaded, setLoaded] = useState<Atlas | string | null>(null);
  const waiting = loaded === null;
  useEffect(() => {
    if (!waiting) return;
    const atlas = atlases.get(name) ?? fetchAtlas(name);
    atlases.set(name, atlas);
    atlas.then(setLoaded, (error) => {
      forgetAtlas(name);
      setLoaded(asRefusal(error).message);
    });
  }, [name, waiting]);
  return [loaded, () => setLoaded(null)];
}

export const AtlasContext = createContext<Atlas | null>(null);

export function useAtlas(): Atlas {
  const atlas = use(AtlasContext);
  if (!atlas) throw new Error("This component belongs inside the Hide & Seek screen.");
  return atlas;
}

export function useNetwork(): Network {
  return useAtlas().network;
}
