import { useState } from "react";
import { useTeaching } from "../teacher/teaching";
import { CheckDialog } from "./CheckDialog";
import { usePreview } from "./preview";
import { SourceDialog } from "./SourceDialog";

/** Reads a roster, and shows what it found before anybody is added. */
export function RosterDialog({ onClose }: { onClose(): void }) {
  const previewing = usePreview(useTeaching().token);
  const [text, setText] = useState("");
  return previewing.preview ? (
    <CheckDialog {...previewing} preview={previewing.preview} onClose={onClose} />
  ) : (
    <SourceDialog {...previewing} text={text} onText={setText} onClose={onClose} />
  );
}
