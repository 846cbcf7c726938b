/** Each seat has a colour, and also an animal for those who cannot tell the colours apart. */
export interface Livery {
  /** A unique key, which is never shown. */
  name: string;
  animal: "fox" | "cat" | "frog" | "rabbit";
  main: string;
  /** Dark enough to carry white text. */
  deep: string;
  pale: string;
}

const LIVERIES = [
  { name: "Red fox", animal: "fox", main: "#ff6b4a", deep: "#b93417", pale: "#ffd9cc" },
  { name: "Blue cat", animal: "cat", main: "#35a7f5", deep: "#0f62a5", pale: "#cbe9ff" },
  { name: "Green frog", animal: "frog", main: "#4fc353", deep: "#1f7330", pale: "#d5f4cd" },
  { name: "Purple rabbit", animal: "rabbit", main: "#b07bf5", deep: "#6d37b8", pale: "#e9dbff" },
] as const satisfies Livery[];

export function livery(seat: number): Livery {
  return LIVERIES[seat] ?? LIVERIES[0];
}

export const INK = "#33283f";
export const GOLD = "#ffc933";
export const CONFETTI = [GOLD, "#ff7fb0", ...LIVERIES.map(({ main }) => main)];
