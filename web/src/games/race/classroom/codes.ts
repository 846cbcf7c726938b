/** Recognises class codes. The home page loads this file, so it imports as little as possible. */
import { t } from "@lingui/core/macro";
import { asRefusal, request } from "../../../shell/server/http";
import { registerRefusals } from "../../../shell/server/refusals";

const CLASS_CODE_LENGTH = 7;

registerRefusals({ unknown_class: t`There is no class with that code. Check it.` });

export function classRoute(code: string): string {
  return `/api/classes/${encodeURIComponent(code)}`;
}

export async function claimClassCode(code: string): Promise<string | null> {
  if (code.length !== CLASS_CODE_LENGTH) return null;
  await request(classRoute(code)).catch((error) => {
    // A shut door is no error here: the class's page waits for it, or the child is signed in.
    if (asRefusal(error).code !== "door_shut") throw error;
  });
  return `/c/${code}`;
}
