import { createContext, use } from "react";
import type { SchoolClass } from "../protocol";

export interface Teaching {
  group: SchoolClass;
  token: string;
  /** Why `group` may be out of date. */
  trouble?: string;
  /** Posts to `/api/class/ACTION`, and shows the class that comes back. Throws a `Refusal`. */
  act(action: string, body?: object): Promise<void>;
  /** The same, for a control with no room for an error: a refusal becomes a toast. */
  attempt(action: string, body?: object): Promise<void>;
}

export const TeachingContext = createContext<Teaching | null>(null);

export function useTeaching(): Teaching {
  const teaching = use(TeachingContext);
  if (!teaching) throw new Error("This component belongs inside the teacher's page.");
  return teaching;
}
