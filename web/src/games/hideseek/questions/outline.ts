/** Fetches the questions as they apply at the seekers' position, and previews their outlines. */

import { useReadOnly } from "../actions";
import { useFocus } from "../focus";
import type { ActionView, QuestionList, QuestionOffer } from "../generated";
import { useLookup } from "../lookup";
import { usePreview } from "../map/outlines/preview";
import { useTownPreview } from "../town/preview";
import { useView } from "../view";

/** What the seekers fill in, for the questions that take it. */
export type Blanks = Pick<ActionView, "distance_km" | "city">;

/**
 * The server's list of questions. Nothing is requested if `blanks` is null or the viewer is no
 * seeker.
 */
export function useOffers(blanks: Blanks | null): QuestionList | undefined {
  const readOnly = useReadOnly();
  const seeker = useView((view) => view.role === "seeker");
  const refreshKey = useView(
    ({ phase, candidates, endgame, curse, questions_scene: { categories, log } }) =>
      [
        phase,
        candidates?.count,
        endgame?.searched,
        curse?.kind,
        log.length,
        categories.map((c) => c.available),
      ].join(),
  );
  const args = blanks && { scene: true, distance_km: blanks.distance_km, city: blanks.city };
  return useLookup("list_questions", seeker && !readOnly ? args : null, refreshKey).result;
}

export function offerOf(offers: QuestionList | undefined, question: string | null | undefined) {
  return offers?.questions.find(({ question_id }) => question_id === question);
}

export function hasOutline(offer: QuestionOffer): boolean {
  return Boolean(offer.preview_scene?.length || offer.town_preview_scene);
}

/** Draws a question on the railway's map or the town's. */
export function useOutline(offer: QuestionOffer | undefined): void {
  usePreview(offer?.preview_scene);
  useTownPreview(offer);
}

/** Previews the question that another seeker proposed, unless the player has selected one. */
export function useProposedOutline(action: ActionView | undefined): void {
  const hasSelection = useFocus((focus) => focus.question !== null);
  const offers = useOffers(action ?? null);
  useOutline(hasSelection ? undefined : offerOf(offers, action?.question_id));
}
