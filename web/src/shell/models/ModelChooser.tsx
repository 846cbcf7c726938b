import { lazy, Suspense } from "react";
import { English } from "../language/English";
import type { ModelChoices } from "../server/protocol";

const ModelDialog = lazy(() => import("./ModelDialog"));

/** Who is to play a seat. Only a language model has `model`. */
export interface PlayerChoice {
  player: string;
  model?: ModelChoices;
}

export interface ModelChooserProps {
  seat: number;
  current: PlayerChoice;
  onChoose(choice: PlayerChoice): void;
  onClose(): void;
}

/** The model dialog, which is loaded when first needed and closes once a model is chosen. */
export function ModelChooser({ onChoose, ...dialog }: ModelChooserProps) {
  return (
    <Suspense>
      <English>
        <ModelDialog
          {...dialog}
          onChoose={(choice) => {
            dialog.onClose();
            onChoose(choice);
          }}
        />
      </English>
    </Suspense>
  );
}
