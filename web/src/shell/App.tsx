import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { lazy, Suspense, useEffect } from "react";
import { Route, Switch, useLocation } from "wouter";
import { cards } from "./catalogue";
import { HomePage } from "./home/HomePage";
import { ENGLISH } from "./language/active";
import { Boundary } from "./ui/Boundary";
import { ErrorPage } from "./ui/Page";
import { LoadingPage } from "./ui/status";
import { Toasts } from "./ui/toasts";

const PAGES = [
  { path: "/new/:game", load: () => import("./setup/SetupPage") },
  { path: "/r/:code", load: () => import("./room/RoomPage") },
  { path: "/replay/:id?", load: () => import("./replay/ReplayPage") },
  { path: "/operator", load: () => import("./operator/OperatorPage") },
  ...[...cards.values()].flatMap((card) => card.routes ?? []),
].map(({ path, load }) => ({ path, Page: lazy(load) }));

function brokenPage(error: Error) {
  return (
    <ErrorPage title={t`This page could not be shown`} retry={() => location.reload()}>
      <Trans>Check your connection, and try again. Your seat is kept.</Trans>{" "}
      <span {...ENGLISH}>({error.message})</span>
    </ErrorPage>
  );
}

export function App() {
  const [path] = useLocation();
  useEffect(() => {
    scrollTo(0, 0);
  }, [path]);

  return (
    <>
      <Boundary key={path} fallback={brokenPage}>
        <Suspense fallback={<LoadingPage />}>
          <Switch>
            <Route path="/" component={HomePage} />
            {PAGES.map(({ path, Page }) => (
              <Route key={path} path={path}>
                <Page />
              </Route>
            ))}
            <Route>
              <ErrorPage title={t`Lost in the fog`}>
                <Trans>There is no page at this address.</Trans>
              </ErrorPage>
            </Route>
          </Switch>
        </Suspense>
      </Boundary>
      <Toasts />
    </>
  );
}
