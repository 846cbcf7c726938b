import { Check, DoorClosed, Plus } from "lucide-react";
import { type FormEvent, type ReactNode, useState } from "react";
import {
  DeadEnd,
  Dialog,
  isFinal,
  LoadingPage,
  Notice,
  request,
  usePolled,
  useTask,
} from "../../../../shell";
import { wakeAudio } from "../../sound/sounds";
import { doorRoute } from "../codes";
import { Peg } from "../Peg";
import { byName, type Door, type Named } from "../protocol";
import { BigKey } from "./BigKey";
import { IsThisYou } from "./IsThisYou";
import { Yard } from "./Yard";

const KNOCK_EVERY_MS = 2500;

export function NamePicker({ code, onJoined }: { code: string; onJoined(token: string): void }) {
  const { data: door, error } = usePolled<Door>(doorRoute(code), null, () => KNOCK_EVERY_MS);
  const [asking, setAsking] = useState<Named | "new">();
  const joining = useTask();
  const join = (body: { name: string } | { child: number }) => {
    wakeAudio();
    joining.run(async () => {
      const joined = await request<{ token: string }>(`${doorRoute(code)}/join`, { body });
      onJoined(joined.token);
    });
  };

  if (error?.code === "door_shut") return <ShutDoor />;
  if (error && (isFinal(error) || !door))
    return <DeadEnd title="This class cannot be opened">{error.message}</DeadEnd>;
  if (!door) return <LoadingPage />;

  const trouble = joining.error && <Notice tone="bad">{joining.error}</Notice>;
  const close = () => setAsking(undefined);
  return (
    <Yard title={door.title} offline={!!error}>
      <h1 className="card px-6 py-2 font-black text-3xl">Who are you?</h1>
      <ul className="flex flex-wrap justify-center gap-x-2.5 gap-y-3.5">
        {byName(door.children).map((child) => (
          <li key={child.id}>
            <Tile onClick={() => setAsking(child)} taken={child.here}>
              <Peg child={child.id} className="size-11" />
              <bdi className={`min-w-0 break-words ${sizeFor(child.name)}`}>{child.name}</bdi>
              {child.here && (
                <Check
                  role="img"
                  aria-label="is here"
                  className="absolute -top-2 -right-1 size-6 rounded-full bg-[#1f7330] p-1 text-white"
                  strokeWidth={4}
                />
              )}
            </Tile>
          </li>
        ))}
        {!door.full && (
          <li>
            <Tile onClick={() => setAsking("new")}>
              <Plus
                aria-hidden
                strokeWidth={3}
                className="size-11 shrink-0 rounded-full bg-lamp p-2"
              />
              I am new
            </Tile>
          </li>
        )}
      </ul>
      {asking === "new" && (
        <Dialog title="What is your first name?" onClose={close}>
          <NewName busy={joining.busy} onName={(name) => join({ name })} />
          {trouble}
        </Dialog>
      )}
      {asking && asking !== "new" && (
        <IsThisYou
          child={asking.id}
          name={asking.name}
          busy={joining.busy}
          onYes={() => join({ child: asking.id })}
          onNo={close}
          onClose={close}
        >
          {asking.here && <Notice tone="warn">This name is in use on another screen.</Notice>}
          {trouble}
        </IsThisYou>
      )}
    </Yard>
  );
}

/** A name is known by its shape, so a long one gets smaller before it breaks. */
function sizeFor(name: string): string {
  const longest = Math.max(...name.split(/[\s-]/).map((word) => word.length));
  return longest > 10 ? "text-[0.8rem]" : longest > 8 ? "text-[0.95rem]" : "";
}

function Tile(props: { taken?: boolean; onClick(): void; children: ReactNode }) {
  return (
    <button
      type="button"
      onClick={props.onClick}
      style={props.taken ? { background: "#dde5e2" } : undefined}
      className="race-key relative flex h-full w-[9.7rem] items-center gap-1.5 rounded-2xl p-1.5 text-left font-extrabold text-lg leading-tight"
    >
      {props.children}
    </button>
  );
}

function NewName({ busy, onName }: { busy: boolean; onName(name: string): void }) {
  const [name, setName] = useState("");
  function submit(event: FormEvent) {
    event.preventDefault();
    onName(name);
  }
  return (
    <form onSubmit={submit} className="mb-3 flex items-center gap-3">
      <input
        aria-label="First name"
        className="input h-16 rounded-2xl font-extrabold text-3xl"
        // The dialog opens after this is mounted, and looks for the attribute then.
        ref={(input) => input?.setAttribute("autofocus", "")}
        autoComplete="off"
        autoCorrect="off"
        autoCapitalize="words"
        spellCheck={false}
        enterKeyHint="go"
        maxLength={40}
        value={name}
        onChange={(event) => setName(event.target.value)}
      />
      <BigKey type="submit" icon={Check} label="Join" go disabled={busy || !name.trim()} />
    </form>
  );
}

function ShutDoor() {
  return (
    <Yard>
      <div className="card grid justify-items-center gap-3 px-10 py-8 text-center">
        <DoorClosed aria-hidden className="size-28 text-accent" strokeWidth={1.5} />
        <h1 className="font-black text-3xl">The door is shut</h1>
        <p className="text-lg text-muted">Wait here. Your teacher will open it.</p>
      </div>
    </Yard>
  );
}
