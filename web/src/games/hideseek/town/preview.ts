/** The question that the player is weighing in town, before it is asked. */

import { useEffect } from "react";
import { create } from "zustand";
import type { QuestionOffer } from "../generated";

export const useWeighed = create<{ offer?: QuestionOffer }>(() => ({}));

/** Draws the question on the town map while the component is mounted. */
export function useTownPreview(offer: QuestionOffer | undefined): void {
  useEffect(() => {
    if (!offer) return;
    useWeighed.setState({ offer });
    return () => {
      // Another component may have shown its own question since.
      if (useWeighed.getState().offer === offer) useWeighed.setState({ offer: undefined });
    };
  }, [offer]);
}
