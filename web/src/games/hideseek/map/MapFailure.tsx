import type { ReactNode } from "react";
import { Notice } from "../../../shell";

/** Says why there is no map, in the map's place. `children` says what still works. */
export function MapFailure({ error, children }: { error: Error; children: ReactNode }) {
  return (
    <Notice tone="warn" className="absolute inset-x-2 top-16 mx-auto max-w-md">
      {error.name === "GPUInitializationError"
        ? "The map needs WebGL. Turn on graphics acceleration in this browser's settings, or use another browser."
        : `The map could not be started (${error.message}). Try reloading the page.`}{" "}
      {children}
    </Notice>
  );
}
