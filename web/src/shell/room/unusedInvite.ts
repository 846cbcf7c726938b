import { t } from "@lingui/core/macro";
import { useEffect } from "react";
import { dropInvite, useInvite } from "../server/invites";
import { useSessionState } from "../session/hooks";
import { toast } from "../ui/toasts";

/** Explains why a seat's link did nothing for somebody who turns out to have a seat already. */
export function useUnusedInviteNotice(): void {
  const invited = useInvite() !== null;
  const seated = useSessionState((state) => state.seat !== null);
  useEffect(() => {
    if (!invited || !seated) return;
    toast(t`You have a seat here already, so that link is for somebody else.`);
    dropInvite();
  }, [invited, seated]);
}
