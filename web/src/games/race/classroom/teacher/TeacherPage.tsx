import { Flag, Grid3x3, Settings2, UsersRound, WifiOff } from "lucide-react";
import { useEffect, useState } from "react";
import { Link, useParams } from "wouter";
import {
  asRefusal,
  buttonClass,
  DeadEnd,
  isFinal,
  LoadingPage,
  Notice,
  Page,
  readCode,
  request,
  Tabs,
  toast,
  usePolled,
} from "../../../../shell";
import type { SchoolClass } from "../protocol";
import { Children } from "./Children";
import { ClassSettings } from "./ClassSettings";
import { HeatMap } from "./HeatMap";
import { forgetKey, keepKey, tokenFor } from "./keys";
import { Races } from "./Races";
import { type Teaching, TeachingContext } from "./teaching";
import "../../race.css";

const REFRESH_MS = 1000;
const PANELS = {
  races: { label: "Races", Icon: Flag, Panel: Races },
  children: { label: "Children", Icon: UsersRound, Panel: Children },
  map: { label: "Heat map", Icon: Grid3x3, Panel: HeatMap },
  settings: { label: "Settings", Icon: Settings2, Panel: ClassSettings },
};
type PanelId = keyof typeof PANELS;
const TABS = Object.entries(PANELS).map(([id, { label, Icon }]) => ({
  id: id as PanelId,
  label: (
    <>
      <Icon aria-hidden className="size-4.5 max-sm:hidden" />
      <span className="sm:text-base">{label}</span>
    </>
  ),
}));

export default function TeacherPage() {
  const code = readCode(useParams().code ?? "");
  const [token, setToken] = useState(() => tokenFor(code));
  useEffect(() => {
    const follow = () => setToken(tokenFor(code));
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, [code]);
  if (token) return <Desk key={token} token={token} />;
  return (
    <DeadEnd title="This page is the teacher's">
      Open it with the class's private link, which is under Settings in the browser that opened the
      class.
    </DeadEnd>
  );
}

function Desk({ token }: { token: string }) {
  const {
    data: group,
    error,
    accept,
  } = usePolled<SchoolClass>("/api/class", token, () => REFRESH_MS);
  const [tab, setTab] = useState<PanelId>("races");
  const [code, title, gone] = [group?.code, group?.title, error?.code === "invalid_token"];
  useEffect(() => {
    if (gone) return forgetKey(token);
    if (!code || !title) return;
    keepKey({ code, title, token });
    // This page is often on the classroom's wall, where the address must not give the key away.
    history.replaceState(history.state, "", location.pathname);
  }, [code, title, token, gone]);

  if (error && (isFinal(error) || !group))
    return <DeadEnd title="This class cannot be opened">{error.message}</DeadEnd>;
  if (!group) return <LoadingPage />;

  const act: Teaching["act"] = async (action, body = {}) =>
    accept(await request<SchoolClass>(`/api/class/${action}`, { token, body }));
  const attempt: Teaching["attempt"] = (action, body) =>
    act(action, body).catch((failure) => toast(asRefusal(failure).message, "bad"));
  const { Panel } = PANELS[tab];
  const classes = (
    <Link href="/classes" className={buttonClass({ variant: "ghost" })}>
      Your classes
    </Link>
  );
  return (
    <Page title={group.title} controls={classes}>
      <TeachingContext value={{ group, token, act, attempt }}>
        <h1 className="-mt-2 mb-1 break-words font-display text-3xl">
          <bdi>{group.title}</bdi>
        </h1>
        {error && (
          <Notice tone="warn" icon={WifiOff} className="my-2">
            {error.message} This page keeps trying.
          </Notice>
        )}
        <Tabs<PanelId>
          label="The class"
          tabs={TABS}
          value={tab}
          onChange={setTab}
          panelClassName="overflow-visible! pt-5"
        >
          <Panel />
        </Tabs>
      </TeachingContext>
    </Page>
  );
}
