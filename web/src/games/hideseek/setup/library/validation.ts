/**
 * Checks an import's files and name in the browser. A browser uploads every file before it reads
 * the server's refusal, so checking first saves that wait.
 */
import type { MapList } from "../../../../shell";
import { plainLetters } from "../../map/network";

/** Suggests a map's name from a file name. It is empty if that has no Latin letter or digit. */
export function suggestedName(fileName: string): string {
  return plainLetters(fileName.replace(/\.zip$/i, ""))
    .replace(/[^a-z0-9]+/g, "-")
    .slice(0, 40)
    .replace(/^-|-$/g, "");
}

/** Why the server would refuse this name, or undefined if it would accept it. */
export function nameProblem(name: string, { maps }: MapList): string | undefined {
  if (!/^([A-Za-z0-9][\w-]{0,39})?$/.test(name))
    return "Use up to 40 of A-Z, a-z, 0-9, - and _, starting with a letter or a digit.";
  const taken = maps.find((map) => map.name.toLowerCase() === name.toLowerCase());
  if (!taken) return undefined;
  const advice = taken.imported ? ", or use that map's Replace button" : "";
  return `There is already a map called ${taken.name}. Choose another name${advice}.`;
}

export function filesProblem(files: File[], library: MapList): string | undefined {
  if (files.length > library.max_feeds) return `One upload takes up to ${library.max_feeds} files.`;
  if (files.reduce((sum, file) => sum + file.size, 0) <= library.max_bytes) return undefined;
  return `Feeds of over ${fileSize(library.max_bytes)} together must be imported on the server's command line.`;
}

export function fileSize(bytes: number): string {
  if (bytes < 2 ** 20) return `${Math.ceil(bytes / 2 ** 10)} KB`;
  const [power, unit] = bytes < 2 ** 30 ? [20, "MB"] : [30, "GB"];
  return `${Number((bytes / 2 ** power).toFixed(1))} ${unit}`;
}

/** Identifies a file. The name alone is not enough, since many publishers use the same one. */
export function fileKey({ name, size, lastModified }: File): string {
  return `${name}/${size}/${lastModified}`;
}
