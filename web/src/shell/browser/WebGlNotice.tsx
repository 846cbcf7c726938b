import { t } from "@lingui/core/macro";
import { useMemo } from "react";
import { Notice } from "../ui/status";
import { requirementsOf } from "./requirements";

function hasWebGl(): boolean {
  const context = document.createElement("canvas").getContext("webgl2");
  // A page may hold only a few contexts at a time.
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

/** Warns a person who is about to take a seat that the game's map will not be drawn. */
export function WebGlNotice({ game }: { game: string }) {
  const missing = useMemo(() => requirementsOf(game)?.mapNeedsWebGl && !hasWebGl(), [game]);
  if (!missing) return null;
  return (
    <Notice tone="warn">
      {t`This browser has no WebGL, so you would play without the map. Turn on graphics acceleration in its settings, or use another browser.`}
    </Notice>
  );
}
