/** The home page loads this, so it imports only the shell's requests. */
import { t } from "@lingui/core/macro";
import { asRefusal, request } from "../../../shell/server/http";
import { registerRefusals } from "../../../shell/server/refusals";

const CLASS_CODE_LENGTH = 7;

registerRefusals({ unknown_class: t`There is no class with that code. Check it.` });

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
