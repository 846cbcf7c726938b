/** The classes that this browser teaches, with the tokens that lead back to them. */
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

export function keepKey(key: ClassKey): void {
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
