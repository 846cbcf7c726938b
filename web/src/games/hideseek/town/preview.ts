/** The question that is selected in town, whose outline is previewed before it is asked. */

import { useEffect } from "react";
import { create } from "zustand";
import type { QuestionOffer } from "../generated";

export const usePreviewedOffer = create<{ offer?: QuestionOffer }>(() => ({}));

/** Draws the question on the town map while the component is mounted. */
export function useTownPreview(offer: QuestionOffer | undefined): void {
  useEffect(() => {
    if (!offer) return;
    usePreviewedOffer.setState({ offer });
    return () => {
      // Another component may have shown its own question since.
      if (usePreviewedOffer.getState().offer === offer)
        usePreviewedOffer.setState({ offer: undefined });
    };
  }, [offer]);
}
