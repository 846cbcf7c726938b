import { t } from "@lingui/core/macro";
import { type ComponentType, useEffect, useEffectEvent, useMemo } from "react";
import { useParams } from "wouter";
import {
  asRefusal,
  blockRepeatTap,
  ErrorPage,
  isFinal,
  LoadingPage,
  readCode,
  request,
  toast,
  usePolled,
} from "../../../../shell";
import { useLinkedToken } from "../linkedToken";
import type { SchoolClass } from "../protocol";
import { Dashboard } from "./Dashboard";
import { classKeys, forgetKey, saveKey } from "./keys";
import { Projector } from "./lesson/Projector";
import { CardSheet } from "./print/CardSheet";
import { Worksheets } from "./print/Worksheets";
import { type Teaching, TeachingContext } from "./teaching";
import "../../race.css";
import "../refusals";

const REFRESH_MS = 1000;
const VIEWS = new Map<string | undefined, ComponentType>([
  ["projector", Projector],
  ["cards", CardSheet],
  ["worksheets", Worksheets],
]);

export default function TeacherPage() {
  const { code = "", view } = useParams();
  const linked = useLinkedToken();
  const token = useMemo(
    () => linked ?? classKeys().find((key) => key.code === readCode(code))?.token,
    [linked, code],
  );
  if (token) return <ClassLoader key={token} token={token} View={VIEWS.get(view) ?? Dashboard} />;
  return (
    <ErrorPage title={t`This page is the teacher's`}>
      {t`Open it with the class's private link, which is under Settings in the browser that opened the class.`}
    </ErrorPage>
  );
}

function ClassLoader({ token, View }: { token: string; View: ComponentType }) {
  const {
    data: group,
    error,
    accept,
  } = usePolled<SchoolClass>("/api/class", token, () => REFRESH_MS);
  const act: Teaching["act"] = async (action, body = {}) => {
    const reply = request<SchoolClass>(`/api/class/${action}`, { token, body });
    blockRepeatTap(reply);
    accept(await reply);
  };
  const attempt: Teaching["attempt"] = (action, body) =>
    act(action, body).catch((failure) => toast(asRefusal(failure).message, "bad"));

  const [code, title, gone] = [group?.code, group?.title, error?.code === "invalid_token"];
  useEffect(() => {
    if (gone) return forgetKey(token);
    if (!code || !title) return;
    saveKey({ code, title, token });
    // Remove the token from the address bar, since this page is often projected.
    history.replaceState(history.state, "", location.pathname + location.search);
  }, [code, title, token, gone]);

  // Spaced repetition counts in days, so the server needs the teacher's time zone.
  const shareTimeZone = useEffectEvent(() => {
    const utc_offset_minutes = -new Date().getTimezoneOffset();
    if (group && group.utc_offset_minutes !== utc_offset_minutes)
      attempt("configure", { utc_offset_minutes });
  });
  useEffect(() => {
    shareTimeZone();
  }, [code]);

  if (error && (isFinal(error) || !group))
    return (
      <ErrorPage title={t`This class cannot be opened`}>
        {gone
          ? t`That link opens no class. It may be cut short, or the class was deleted.`
          : error.message}
      </ErrorPage>
    );
  if (!group) return <LoadingPage />;
  return (
    <TeachingContext value={{ group, token, act, attempt, problem: error?.message }}>
      <View />
    </TeachingContext>
  );
}
