import { BookOpen, LocateFixed } from "lucide-react";
import { useState } from "react";
import { Button, Dialog, IconButton } from "../../../shell";
import type { MissionView } from "../generated";
import { useMayAct, useSession, useView } from "../session";
import { useUiState } from "../uiState";
import { Steps } from "./Steps";
import { HOW_TO, useShowMe } from "./showMe";

/** The next instruction. It goes under the map, so that it never covers what it refers to. */
export function MissionBar() {
  const mission = useView((view) => view.mission);
  // The results replace the bar in a live match. A replay shows the bar to the end.
  const over = useView((view) => view.result !== null);
  const live = useSession().kind === "live";
  return mission && !(over && live) ? <Bar mission={mission} /> : null;
}

function Bar({ mission }: { mission: MissionView }) {
  const { steps, current, story, instruction, call } = mission;
  const mayAct = useMayAct();
  const showMe = useShowMe();
  const busy = useUiState((state) => state.window !== null || state.report !== null);
  const [read, setRead] = useState("");
  const [asked, setAsked] = useState(false);
  // New story text opens automatically, once no other window is open.
  const open = asked || (mayAct && current !== null && story !== read && !busy);
  const at = steps.findIndex(({ id }) => id === current);
  const guided = mayAct ? call : null;

  function close() {
    setRead(story);
    setAsked(false);
    if (guided) showMe.lookAt(guided);
  }
  const showMeButton = guided && (
    <Button
      variant="primary"
      icon={LocateFixed}
      className="shrink-0 max-sm:px-2.5 short:min-h-8"
      onClick={() => {
        close();
        showMe.prepare(guided);
      }}
    >
      Show me
    </Button>
  );

  return (
    <section aria-label="Mission" className="border-lamp border-t-2 bg-surface">
      <div className="mx-auto flex min-h-24 max-w-3xl items-center gap-2 py-1.5 pr-2 pl-3 sm:min-h-18 narrow:[@media(max-height:40rem)]:min-h-18 short:min-h-10 short:py-0">
        <div aria-live="polite" className="min-w-0 flex-1 leading-tight">
          <p className="eyebrow short:sr-only">
            {at < 0 ? "First mission" : `${at + 1} of ${steps.length} · ${steps[at]?.title}`}
          </p>
          <p className="font-semibold max-sm:text-sm max-sm:leading-tight short:text-sm short:leading-tight">
            {instruction}
          </p>
          {guided && (
            <p className="text-muted text-xs sm:text-sm narrow:[@media(max-height:40rem)]:hidden short:text-xs">
              {HOW_TO[guided.tool]}
            </p>
          )}
        </div>
        {showMeButton}
        <IconButton
          icon={BookOpen}
          size="sm"
          label="The story so far"
          onClick={() => setAsked(true)}
        />
      </div>
      {open && (
        <Dialog
          title="First mission"
          onClose={close}
          footer={
            <>
              <Button className="short:min-h-8" onClick={close}>
                {guided ? "I'll find my way" : "Carry on"}
              </Button>
              {showMeButton}
            </>
          }
        >
          <Steps mission={mission} story={story} />
          <p className="mt-4 rounded-xl bg-warn-soft px-3 py-2 font-semibold short:mt-2 short:py-1 short:text-sm">
            {instruction}
          </p>
        </Dialog>
      )}
    </section>
  );
}
