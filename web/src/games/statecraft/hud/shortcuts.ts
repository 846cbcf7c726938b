import { useEffect } from "react";
import { useCommands } from "../commands";
import { useUi } from "../uiState";

/** Keys that work anywhere on the screen, unless a window is open or the player is typing. */
export function useShortcuts(): void {
  const { camera } = useUi();
  const commands = useCommands();
  useEffect(() => {
    const actions: Record<string, () => void> = {
      Escape: commands.back,
      n: commands.nextStack,
      c: commands.nextCity,
      "+": () => camera.zoomBy(1.3),
      "=": () => camera.zoomBy(1.3),
      "-": () => camera.zoomBy(1 / 1.3),
    };
    function press(event: KeyboardEvent) {
      const typing =
        event.target instanceof Element && event.target.matches("input, select, textarea");
      const modified = event.ctrlKey || event.metaKey || event.altKey;
      if (!typing && !modified && !document.querySelector("dialog[open]")) actions[event.key]?.();
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [camera, commands]);
}
