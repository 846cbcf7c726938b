/** The teacher tokens that this browser has saved, one for each class. */
import { loadStored, saveStored } from "../../../../shell";

export interface ClassKey {
  code: string;
  title: string;
  token: string;
}

const MEMORY = "race.classes";

export function classKeys(): ClassKey[] {
  return loadStored<ClassKey[]>(MEMORY, []).filter((key) => typeof key?.token === "string");
}

export function saveKey(key: ClassKey): void {
  saveStored(MEMORY, [key, ...classKeys().filter(({ code }) => code !== key.code)]);
}

export function forgetKey(token: string): void {
  saveStored(
    MEMORY,
    classKeys().filter((key) => key.token !== token),
  );
}

export function privatePath({ code, token }: Pick<ClassKey, "code" | "token">): string {
  return `/teach/${code}#${token}`;
}
