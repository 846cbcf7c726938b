import { createContext, use } from "react";
import type { SchoolClass } from "../protocol";

export interface Teaching {
  group: SchoolClass;
  token: string;
  /** The error of the last poll, if it failed. `group` may then be out of date. */
  problem?: string;
  /** Posts to `/api/class/ACTION`, and shows the class that comes back. Throws a `Refusal`. */
  act(action: string, body?: object): Promise<void>;
  /** Like `act`, but shows a refusal as a toast. Use it for a control with no room for an error. */
  attempt(action: string, body?: object): Promise<void>;
}

export const TeachingContext = createContext<Teaching | null>(null);

export function useTeaching(): Teaching {
  const teaching = use(TeachingContext);
  if (!teaching) throw new Error("This component belongs inside the teacher's page.");
  return teaching;
}
