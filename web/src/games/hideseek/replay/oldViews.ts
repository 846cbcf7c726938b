/** A replay holds views as they were recorded. This adds the fields that release 0.1.0 lacked. */

import type { DiscussionView } from "../generated";
import type { View } from "../view";

const upgrades = new WeakMap<View, View>();

/** The result is cached, because a store selector must return the same object for the same view. */
export function upgraded(view: View): View {
  if (view.map_digest !== undefined) return view;
  const known =
    upgrades.get(view) ?? withMapFields(view.rules_scene.ruleset ? view : withNewFields(view));
  upgrades.set(view, known);
  return known;
}

/** Release 0.1.0 put a tool's name in the text of a draw. This rewrites it for people. */
export function reworded(text: string): string {
  return text.replace(
    /^(You drew \d+)\. Keep up to (\d+) with keep_cards\.$/,
    "$1, and may keep $2.",
  );
}

/** Matches of release 0.1.0 had no map digest and no play area. */
function withMapFields(view: View): View {
  return { ...view, map_digest: "", part_of_map: false, play_area_scene: null };
}

function withNewFields(view: View): View {
  const { rules_scene: rules, questions_scene: questions, reveal_scene: reveal, hiding } = view;
  return {
    ...view,
    rules_scene: {
      ...rules,
      ruleset: "simple",
      show_splits: true,
      head_start_talk: false,
      endgame: false,
      // These three are used only in the end game, which release 0.1.0 did not have.
      time_scale: 1,
      walk_metres_per_minute: 0,
      search_minutes: 0,
    },
    questions_scene: {
      ...questions,
      prices: {},
      categories: questions.categories.map((category) => ({ ...category, left: null })),
      log: questions.log.map((asked) => ({ ...asked, asked_in_town: null, town_overlay: null })),
    },
    discussion: view.discussion && withBackers(view.discussion),
    results: view.results.map((result) => ({ ...result, endgame_minutes: 0 })),
    reveal_scene: reveal && { ...reveal, spot_id: null, hider_walk: [] },
    hiding: hiding && { ...hiding, spot: null },
    endgame: null,
    town_scene: null,
    seekers_walk_scene: null,
    hider_town_scene: null,
    hider_walk_scene: null,
  };
}

function withBackers(discussion: DiscussionView): DiscussionView {
  const proposals = discussion.proposals.map((each) => ({
    ...each,
    id: each.seat,
    backers: [each.seat],
  }));
  return { ...discussion, proposals };
}
