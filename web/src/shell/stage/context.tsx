import { createContext, type ReactNode, use, useMemo, useState } from "react";
import type { GameModule } from "../contract";
import { formatTime } from "../format";
import type { ToolInfo } from "../server/protocol";

type DialogName = "menu" | "language" | "invite" | "seats" | "join" | "leave";

interface StagedGame {
  module: Partial<GameModule>;
  title: string;
  timeUnit: string;
  tools: readonly ToolInfo[];
  /** Another page, such as a class's, controls who joins and leaves the room. */
  managed?: boolean;
}

/** The game that is shown, and which of the shell's panels are open around it. */
interface Stage extends StagedGame {
  showTime(time: number): string;
  sideOpen: boolean;
  openSide(open: boolean): void;
  /** Null until the player has opened or closed the guide. */
  guideOpen: boolean | null;
  openGuide(open: boolean): void;
  dialog: DialogName | null;
  openDialog(dialog: DialogName | null): void;
}

const StageContext = createContext<Stage | null>(null);

export function useStage(): Stage {
  const stage = use(StageContext);
  if (!stage) throw new Error("This component belongs inside a room or a replay.");
  return stage;
}

export function StageProvider(props: StagedGame & { sideOpen?: boolean; children: ReactNode }) {
  const { module, title, timeUnit, tools, managed, children } = props;
  const [sideOpen, openSide] = useState(props.sideOpen ?? false);
  const [guideOpen, openGuide] = useState<boolean | null>(null);
  const [dialog, openDialog] = useState<DialogName | null>(null);
  const stage = useMemo(() => {
    const showTime = module.formatTime ?? ((time: number) => formatTime(time, timeUnit));
    const panels = { sideOpen, openSide, guideOpen, openGuide, dialog, openDialog };
    return { module, title, timeUnit, tools, managed, showTime, ...panels };
  }, [module, title, timeUnit, tools, managed, sideOpen, guideOpen, dialog]);
  return <StageContext value={stage}>{children}</StageContext>;
}
