import { create } from "zustand";
import { loadStored, saveStored } from "./storage";

export type Theme = "light" | "dark";

const system = matchMedia("(prefers-color-scheme: dark)");

function wanted(): Theme {
  const chosen = loadStored<string>("theme", "");
  if (chosen === "light" || chosen === "dark") return chosen;
  return system.matches ? "dark" : "light";
}

export const useTheme = create<Theme>(wanted);

function show(theme: Theme): void {
  // Update the page first, so that the store's subscribers read the new colours.
  document.documentElement.dataset.theme = theme;
  useTheme.setState(theme, true);
}

export function chooseTheme(theme: Theme): void {
  saveStored("theme", theme);
  show(theme);
}

export function followTheme(): void {
  show(wanted());
  system.addEventListener("change", () => show(wanted()));
}
