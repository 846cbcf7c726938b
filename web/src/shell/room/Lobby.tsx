import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { isTranslated, titleOf } from "../catalogue";
import { GameBanner } from "../home/GameArt";
import { English } from "../language/English";
import { useGameInfo, useSession, useSessionState } from "../session/hooks";
import { LeaveButton } from "../stage/controls";
import { Page, Section } from "../ui/Page";
import { Badge } from "../ui/status";
import { Invite, LobbySettings, OwnOptions, SeedNotice, StartBar } from "./lobbyParts";
import { SeatList } from "./SeatList";

export function Lobby() {
  const { code } = useSession();
  const game = useGameInfo();
  const seated = useSessionState((state) => state.seat !== null);
  const host = useSessionState((state) => state.host);
  if (!game) return null;
  const hasOptions = Object.keys(game.options_schema.properties ?? {}).length > 0;

  return (
    <Page title={`${titleOf(game)} ${code}`} controls={<LeaveButton />}>
      <div className="grid grid-cols-1 gap-5">
        <GameBanner game={game} eyebrow={t`Lobby`} />
        <SeedNotice />
        <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[24rem_1fr] lg:grid-rows-[auto_1fr]">
          <div className="min-w-0 lg:col-start-2">
            <Section title={t`Players`}>
              <SeatList />
            </Section>
          </div>
          <div className="lg:sticky lg:top-5 lg:col-start-1 lg:row-span-2 lg:row-start-1">
            <Invite />
          </div>
          <div className="grid min-w-0 grid-cols-1 gap-5">
            {seated && hasOptions && (
              <Section title={t`Your choices`}>
                <English unless={isTranslated(game.id)}>
                  <OwnOptions />
                </English>
              </Section>
            )}
            <Section
              title={t`Settings`}
              aside={
                !host && (
                  <Badge>
                    <Trans>Set by the host</Trans>
                  </Badge>
                )
              }
            >
              <LobbySettings />
            </Section>
          </div>
        </div>
        <StartBar />
      </div>
    </Page>
  );
}
