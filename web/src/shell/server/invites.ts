/** The link to a reserved seat. Its secret follows the `#`, and so stays out of servers' logs. */
import { navigate, useLocationProperty } from "wouter/use-browser-location";

export function roomPath(code: string, invite?: string | null): string {
  return invite ? `/r/${code}#invite=${encodeURIComponent(invite)}` : `/r/${code}`;
}

export function inviteIn(link: string): string | null {
  return new URLSearchParams(link.trim().split("#")[1]).get("invite") || null;
}

/** The invite in the page's address. It stays there until it is used, and so survives a reload. */
export function useInvite(): string | null {
  return useLocationProperty(() => inviteIn(location.hash));
}

export function dropInvite(): void {
  if (inviteIn(location.hash)) navigate(location.pathname, { replace: true });
}
