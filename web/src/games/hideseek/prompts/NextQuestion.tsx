import { clock } from "../format";
import { useView } from "../view";

function useNextQuestion(): number | null {
  return useView((view) => {
    const times = view.questions_scene.categories.flatMap(({ ready_at }) => ready_at ?? []);
    return times.length ? Math.min(...times) : null;
  });
}

export function NextQuestion() {
  const at = useNextQuestion();
  return at !== null && `You can ask again at ${clock(at)}.`;
}
