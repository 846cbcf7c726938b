import { t } from "@lingui/core/macro";
import { ErrorPage } from "../ui/Page";
import { requirementsOf } from "./requirements";

export function tooOldMessage(game: string): string {
  const { safari, chrome, firefox } = requirementsOf(game)?.oldest ?? {};
  const browsers = `Safari ${safari}, Chrome ${chrome}, Firefox ${firefox}`;
  return t`This browser is too old for this game. Update it, or use another device. On an iPad or iPhone, update the system. The oldest that work: ${browsers}.`;
}

export function TooOldPage({ game }: { game: string }) {
  return <ErrorPage title={t`The game cannot be loaded`}>{tooOldMessage(game)}</ErrorPage>;
}
