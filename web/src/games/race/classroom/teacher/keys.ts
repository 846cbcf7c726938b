/** The teacher tokens that this browser has saved, one for each class. */
import { recall, remember } from "../../../../shell";

export interface ClassKey {
  code: string;
  title: string;
  token: string;
}

const MEMORY = "race.classes";

export function classKeys(): ClassKey[] {
  return recall<ClassKey[]>(MEMORY, []).filter((key) => typeof key?.token === "string");
}

export function saveKey(key: ClassKey): void {
  remember(MEMORY, [key, ...classKeys().filter(({ code }) => code !== key.code)]);
}

export function forgetKey(token: string): void {
  remember(
    MEMORY,
    classKeys().filter((key) => key.token !== token),
  );
}

export function privatePath({ code, token }: Pick<ClassKey, "code" | "token">): string {
  return `/teach/${code}#${token}`;
}
