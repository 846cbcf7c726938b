import { t } from "@lingui/core/macro";
import { DoorClosed } from "lucide-react";
import { useState } from "react";
import {
  ErrorPage,
  isFinal,
  LoadingPage,
  Notice,
  request,
  usePolled,
  useTask,
} from "../../../../shell";
import { resumeAudio } from "../../sound/sounds";
import { classRoute } from "../codes";
import { byName, type ClassListing, type Named } from "../protocol";
import { IsThisYou } from "./IsThisYou";
import { NameTile, NewTile } from "./NameTile";
import { NewChild } from "./NewChild";
import { ScenicPage } from "./ScenicPage";

const POLL_INTERVAL_MS = 2500;

export function NamePicker({ code, onJoined }: { code: string; onJoined(token: string): void }) {
  const { data: listing, error } = usePolled<ClassListing>(
    classRoute(code),
    null,
    () => POLL_INTERVAL_MS,
  );
  const [asking, setAsking] = useState<Named | "new">();
  const joining = useTask();
  const join = (body: { name: string } | { child: number }) => {
    resumeAudio();
    joining.run(async () => {
      const joined = await request<{ token: string }>(`${classRoute(code)}/join`, { body });
      onJoined(joined.token);
    });
  };

  if (error?.code === "door_shut") return <ShutDoor />;
  if (error && (isFinal(error) || !listing))
    return <ErrorPage title={t`This class cannot be opened`}>{error.message}</ErrorPage>;
  if (!listing) return <LoadingPage />;

  const problem = joining.error && <Notice tone="bad">{joining.error}</Notice>;
  const close = () => setAsking(undefined);
  return (
    <ScenicPage title={listing.title} offline={!!error}>
      <h1 className="card px-6 py-2 font-black text-3xl">{t`Who are you?`}</h1>
      <ul className="flex flex-wrap justify-center gap-x-2.5 gap-y-3.5">
        {byName(listing.children).map((child) => (
          <li key={child.id}>
            <NameTile child={child} onClick={() => setAsking(child)} />
          </li>
        ))}
        {!listing.full && (
          <li>
            <NewTile label={t`I am new`} onClick={() => setAsking("new")} />
          </li>
        )}
      </ul>
      {asking === "new" && (
        <NewChild
          listed={listing.children}
          busy={joining.busy}
          problem={problem}
          onNew={(name) => join({ name })}
          onListed={setAsking}
          onClose={close}
        />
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
          {asking.here && <Notice tone="warn">{t`This name is in use on another screen.`}</Notice>}
          {problem}
        </IsThisYou>
      )}
    </ScenicPage>
  );
}

function ShutDoor() {
  return (
    <ScenicPage>
      <div className="card grid justify-items-center gap-3 px-10 py-8 text-center">
        <DoorClosed aria-hidden className="size-28 text-accent" strokeWidth={1.5} />
        <h1 className="font-black text-3xl">{t`The door is shut`}</h1>
        <p className="text-lg text-muted">{t`Wait here. Your teacher will open it.`}</p>
      </div>
    </ScenicPage>
  );
}
