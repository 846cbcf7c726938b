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

/** The token is in the fragment, which a browser never sends and a proxy never logs. */
export function privatePath({ code, token }: Pick<ClassKey, "code" | "token">): string {
  return `/teach/${code}#${token}`;
}

/** From the private link, or else from memory. */
export function tokenFor(code: string): string | undefined {
  const linked = location.hash.slice(1);
  if (/^[\w.-]+$/.test(linked)) return linked;
  return classKeys().find((key) => key.code === code)?.token;
}
