/** The shell's buttons, for a game to place in its own header. One that does not apply is not drawn. */
import { t } from "@lingui/core/macro";
import {
  CircleHelp,
  Languages,
  LogOut,
  type LucideIcon,
  Menu,
  Pause,
  Play,
  ScrollText,
  Share2,
  Users,
} from "lucide-react";
import { useLocation } from "wouter";
import { language } from "../language/active";
import { LanguageDialog } from "../language/LanguageButton";
import { useGameInfo, useSession, useSessionState } from "../session/hooks";
import { Button, IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { ThemeButton, useThemeSwitch } from "../ui/Page";
import { useStage } from "./context";

interface Control {
  icon: LucideIcon;
  label: string;
  onClick(): void;
}

/** Whether the side panel can be opened: always in a replay, and never in a class's room. */
export function useLogOffered(): boolean {
  const { kind } = useSession();
  const { module, managed } = useStage();
  const playing = useSessionState(({ seat, room }) => seat !== null && room.status === "playing");
  return kind !== "live" || !(managed || (module.hidesLog && playing));
}

function useControls() {
  const { kind } = useSession();
  const stage = useStage();
  const [, navigate] = useLocation();
  const seated = useSessionState((state) => state.seat !== null);
  const inLobby = useSessionState((state) => state.room.status === "lobby");
  const live = kind === "live";
  const logOffered = useLogOffered();
  const offer = (
    applies: boolean,
    icon: LucideIcon,
    label: string,
    onClick: () => void,
  ): Control | null => (applies ? { icon, label, onClick } : null);

  return {
    invite: offer(live && !stage.managed, Share2, t`Invite`, () => stage.openDialog("invite")),
    seats: offer(live && !stage.managed, Users, t`Seats`, () => stage.openDialog("seats")),
    log: offer(
      !inLobby && logOffered,
      ScrollText,
      live ? t`Communications log` : t`Talk and events`,
      () => stage.openSide(!stage.sideOpen),
    ),
    help: offer(!inLobby && !!stage.module.guide, CircleHelp, t`How to play`, () =>
      stage.openGuide(true),
    ),
    theme: useThemeSwitch(),
    language: offer(true, Languages, t`Language`, () => stage.openDialog("language")),
    leave: offer(!stage.managed, LogOut, t`Leave`, () =>
      live && seated ? stage.openDialog("leave") : navigate("/"),
    ),
  };
}

function ControlButton({
  name,
  ...rest
}: {
  name: keyof ReturnType<typeof useControls>;
  "aria-pressed"?: boolean;
}) {
  const control = useControls()[name];
  return control && <IconButton {...control} {...rest} />;
}

const HelpButton = () => <ControlButton name="help" />;
export const LeaveButton = () => <ControlButton name="leave" />;
const LogButton = () => <ControlButton name="log" aria-pressed={useStage().sideOpen} />;

function useHostOfMatch(): boolean {
  return useSessionState((state) => state.host && state.room.status === "playing");
}

function PauseButton() {
  const session = useSession();
  const paused = useSessionState((state) => state.room.paused === "host");
  if (!useHostOfMatch()) return null;
  return (
    <IconButton
      icon={paused ? Play : Pause}
      label={paused ? t`Resume` : t`Pause`}
      onClick={() => session.manage("pause", { paused: !paused })}
    />
  );
}

function SpeedControl() {
  const session = useSession();
  const speeds = useGameInfo()?.host_speeds ?? [];
  const speed = useSessionState((state) => state.room.speed);
  const realtime = useSessionState((state) => state.room.clock === "realtime");
  if (!useHostOfMatch() || !realtime || speeds.length < 2) return null;
  return (
    <SpeedSelect
      label={t`Game speed`}
      speeds={speeds}
      value={speed}
      onChange={(to) => session.manage("speed", { speed: to })}
    />
  );
}

export function SpeedSelect(props: {
  label: string;
  speeds: readonly number[];
  value: number;
  onChange(speed: number): void;
}) {
  return (
    <select
      aria-label={props.label}
      title={props.label}
      className="input h-8 w-auto shrink-0 px-1 font-semibold text-sm"
      value={props.value}
      onChange={(event) => props.onChange(Number(event.target.value))}
    >
      {props.speeds.map((speed) => (
        <option key={speed} value={speed}>
          {speed}×
        </option>
      ))}
    </select>
  );
}

/** All the room's buttons, with the rarer ones in a menu. On a phone more move into the menu. */
export function RoomControls() {
  const { openDialog } = useStage();
  const live = useSession().kind === "live";
  return (
    <div lang={language} className="flex shrink-0 items-center gap-0.5">
      <SpeedControl />
      <PauseButton />
      <span className="flex gap-0.5 max-sm:hidden short:hidden">
        <LogButton />
        <HelpButton />
        {!live && <ThemeButton />}
      </span>
      <IconButton
        icon={Menu}
        label={t`Menu`}
        aria-haspopup="dialog"
        onClick={() => openDialog("menu")}
      />
    </div>
  );
}

/** The dialogs that a room and a replay both have. */
export function MenuDialogs() {
  const { dialog, openDialog } = useStage();
  if (dialog === "language") return <LanguageDialog onClose={() => openDialog(null)} />;
  return dialog === "menu" && <RoomMenu />;
}

function RoomMenu() {
  const { title, openDialog } = useStage();
  const { code } = useSession();
  const controls = Object.values(useControls()).filter((control) => control !== null);
  return (
    <Dialog title={code ? `${title} · ${code}` : title} onClose={() => openDialog(null)}>
      <div className="grid grid-cols-2 gap-2 short:grid-cols-3">
        {controls.map(({ icon, label, onClick }) => (
          <Button
            key={label}
            icon={icon}
            className="flex-col py-4 leading-tight max-sm:px-1 max-sm:text-sm short:px-1 short:text-sm [&>svg]:size-6 [&>svg]:text-accent"
            onClick={() => {
              openDialog(null);
              onClick();
            }}
          >
            {label}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
