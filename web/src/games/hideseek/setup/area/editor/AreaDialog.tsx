/** The dialog in which the host draws the area, switches lines off and picks the start. */

import { Check, RotateCcw } from "lucide-react";
import { useState } from "react";
import { Button, Dialog, Tabs, useTheme } from "../../../../../shell";
import type { Atlas } from "../../../assets";
import type { GameSettings } from "../../../generated";
import type { Line } from "../../../map/network";
import { type Choice, narrows, WHOLE_MAP } from "../choice";
import { type PreviewState, useAreaPreview } from "../preview";
import { Figures, isInvalidChoice, Problems } from "../Summary";
import { AreaMap } from "./AreaMap";
import type { Tool } from "./Editor";
import { Lines } from "./Lines";
import { Starts } from "./Starts";

const TABS = [
  { id: "lines", label: "Lines" },
  { id: "start", label: "Start" },
] as const;
const MAX_UNDONE = 100;

interface AreaDialogProps {
  atlas: Atlas;
  settings: GameSettings;
  saved: Choice;
  savedPreviewState: PreviewState;
  /** Undefined for everybody but the host. They see the host's changes once those are saved. */
  onSave?: (choice: Choice) => void;
  onClose(): void;
}

export function AreaDialog(props: AreaDialogProps) {
  const { atlas, settings, saved, savedPreviewState, onSave, onClose } = props;
  const { network } = atlas;
  const theme = useTheme();
  const [drafts, setDrafts] = useState<Choice[]>([]);
  const [tab, setTab] = useState<string>("lines");
  const [highlighted, setHighlighted] = useState<Line[]>([]);
  const [tool, setTool] = useState<Tool | null>(null);
  const [leaving, setLeaving] = useState(false);
  const choice = drafts.at(-1) ?? saved;
  const drafted = useAreaPreview(settings, drafts.at(-1));
  const answered = drafts.length > 0 && (drafted.preview ?? drafted.refusal);
  const previewState = answered
    ? drafted
    : { ...savedPreviewState, stale: savedPreviewState.stale || drafted.stale };
  const change =
    onSave &&
    ((changed: Partial<Choice>) =>
      setDrafts([...drafts.slice(-MAX_UNDONE), { ...choice, ...changed }]));

  const footer = onSave && (
    <>
      <Button
        variant="ghost"
        icon={RotateCcw}
        className="sm:mr-auto"
        disabled={!narrows(choice) && !choice.start_station}
        onClick={() => change?.(WHOLE_MAP)}
      >
        Reset
      </Button>
      <Button className="max-sm:hidden" onClick={onClose}>
        Cancel
      </Button>
      <Button
        variant="primary"
        icon={Check}
        disabled={tool !== null || previewState.stale || isInvalidChoice(previewState)}
        onClick={() => {
          onSave(choice);
          onClose();
        }}
      >
        Play here
      </Button>
    </>
  );

  return (
    <Dialog
      title={<span className="block truncate">Play area: {network.title}</span>}
      width="lg"
      ignoresBackdrop
      onClose={drafts.length ? () => setLeaving(true) : onClose}
      footer={footer}
    >
      <div className="hs-area">
        <AreaMap
          key={theme}
          dark={theme === "dark"}
          atlas={atlas}
          choice={choice}
          preview={previewState.preview}
          highlighted={highlighted}
          tool={tool}
          onTool={setTool}
          onChange={change}
          onUndo={drafts.length ? () => setDrafts(drafts.slice(0, -1)) : undefined}
        />
        <div className="relative flex min-h-0 min-w-0 flex-col gap-2 short:overflow-y-auto">
          <Figures previewState={previewState} />
          <Problems
            previewState={previewState}
            onRandomStart={change && (() => change({ start_station: null }))}
          />
          <Tabs
            label="Choices"
            tabs={TABS}
            value={tab}
            onChange={setTab}
            className="flex-1 wide:min-h-48 short:flex-none"
            panelClassName="px-1 pt-3"
          >
            {tab === "lines" ? (
              <Lines
                network={network}
                choice={choice}
                onChange={change}
                onHighlight={setHighlighted}
              />
            ) : (
              <Starts
                network={network}
                preview={previewState.preview}
                chosen={choice.start_station}
                onChoose={change && ((start_station) => change({ start_station }))}
              />
            )}
          </Tabs>
        </div>
        <p className="col-span-full line-clamp-2 break-words text-muted text-xs short:hidden">
          {network.credit}
        </p>
      </div>
      {leaving && (
        <Dialog
          title="Discard your changes?"
          onClose={() => setLeaving(false)}
          footer={
            <>
              <Button onClick={() => setLeaving(false)}>Keep editing</Button>
              <Button variant="danger" onClick={onClose}>
                Discard
              </Button>
            </>
          }
        >
          The area, lines and start will stay as they were.
        </Dialog>
      )}
    </Dialog>
  );
}
