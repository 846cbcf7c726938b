/** The home page loads this, so it imports only the shell's requests. */
import { asRefusal, request } from "../../../shell/server/http";

const CLASS_CODE_LENGTH = 7;

export function doorRoute(code: string): string {
  return `/api/classes/${encodeURIComponent(code)}`;
}

export async function claimClassCode(code: string): Promise<string | null> {
  if (code.length !== CLASS_CODE_LENGTH) return null;
  await request(doorRoute(code)).catch((error) => {
    // The class's own page waits for the door, or knows the child already.
    if (asRefusal(error).code !== "door_shut") throw error;
  });
  return `/c/${code}`;
}
