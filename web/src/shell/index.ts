/** Everything that a game's screen may import from the shell. */
export type { Requirements } from "./browser/requirements";
export { loadGame } from "./catalogue";
export type * from "./contract";
export { saveFile } from "./files";
export { counted, formatNumber, formatTime, listed, listedInEnglish, splitNumber } from "./format";
export { SchemaFields } from "./forms/SchemaFields";
export { useQuickStart } from "./home/quickStart";
export { direction, language, locales } from "./language/active";
export { LanguageButton } from "./language/LanguageButton";
export { useReplayAssets } from "./replay/context";
export { ReplayPlot } from "./replay/ReplayPlot";
export { JoinCard } from "./room/JoinCard";
export { LiveRoom } from "./room/LiveRoom";
export { Invite, LobbySettings, SeedNotice, StartBar } from "./room/lobbyParts";
export { SeatList } from "./room/SeatList";
export {
  shareOrigin,
  useFetched,
  useGameDetails,
  useServerInfo,
} from "./server/fetched";
export { asRefusal, Refusal, request, send } from "./server/http";
export { isFinal, usePolled } from "./server/polled";
export type {
  GameEvent,
  GameInfo,
  ImportReport,
  ListedMap,
  MapList,
  Outcome,
  Room,
  RoomSeat,
  Schema,
  Values,
} from "./server/protocol";
export { registerRefusals } from "./server/refusals";
export { readCode } from "./server/rooms";
export { resultName } from "./session/credits";
export {
  sessionHooks,
  useCountdown,
  useFrame,
  useGameEvent,
  useGameInfo,
  useNow,
  useRoom,
  useSession,
  useSessionState,
  useTimeLeft,
} from "./session/hooks";
export { poll } from "./session/polling";
export { standInName } from "./session/seatChanges";
export type { Attempt, Limit, Session, SessionState } from "./session/session";
export {
  LeaveButton,
  RoomControls,
} from "./stage/controls";
export { loadStored, saveStored } from "./storage";
export { type Theme, useTheme } from "./theme";
export { Button, buttonClass, IconButton } from "./ui/Button";
export { CopyButton } from "./ui/CopyButton";
export { Dialog } from "./ui/Dialog";
export { blockRepeatTap } from "./ui/doubleTap";
export { Field, Segmented, Switch } from "./ui/fields";
export { NameField } from "./ui/NameField";
export { ErrorPage, Page, Section, ThemeButton, useTitle } from "./ui/Page";
export { PlayerName } from "./ui/PlayerName";
export { QrCode } from "./ui/QrCode";
export { Badge, Empty, Loading, LoadingPage, Notice, type Tone } from "./ui/status";
export { Tabs } from "./ui/Tabs";
export { useTask } from "./ui/task";
export { toast } from "./ui/toasts";
