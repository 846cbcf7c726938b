import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { CloudFog, Moon, Sun } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { Link } from "wouter";
import { LanguageButton } from "../language/LanguageButton";
import { chooseTheme, useTheme } from "../theme";
import { Button, buttonClass, IconButton } from "./Button";
import { Logo } from "./Logo";

export function useTitle(title: string | undefined): void {
  useEffect(() => {
    document.title = title ? `${title} · Fogline` : "Fogline";
  }, [title]);
}

export function useThemeSwitch() {
  const dark = useTheme() === "dark";
  return {
    icon: dark ? Sun : Moon,
    label: dark ? t`Light theme` : t`Dark theme`,
    onClick: () => chooseTheme(dark ? "light" : "dark"),
  };
}

export function ThemeButton() {
  return <IconButton {...useThemeSwitch()} />;
}

export function SiteHeader({ children }: { children?: ReactNode }) {
  return (
    <header className="sign border-lamp border-b-[3px]">
      <div className="mx-auto flex h-14 max-w-6xl items-center gap-1 px-3 sm:px-5">
        <Link
          href="/"
          className="me-auto flex items-center gap-1.5 rounded-lg pe-2 font-display text-xl tracking-wide"
        >
          <Logo className="size-10" />
          Fogline
        </Link>
        {children}
        <LanguageButton />
        <ThemeButton />
      </div>
    </header>
  );
}

interface PageProps {
  /** The title of the browser's tab. */
  title?: string;
  narrow?: boolean;
  /** Buttons for the site's header. */
  controls?: ReactNode;
  children: ReactNode;
}

export function Page({ title, narrow, controls, children }: PageProps) {
  useTitle(title);
  return (
    <div className="min-h-dvh">
      <SiteHeader>{controls}</SiteHeader>
      <main className={`mx-auto px-4 py-6 sm:px-6 sm:py-8 ${narrow ? "max-w-lg" : "max-w-6xl"}`}>
        {children}
      </main>
    </div>
  );
}

export function Section({
  title,
  aside,
  children,
}: {
  title: string;
  aside?: ReactNode;
  children: ReactNode;
}) {
  return (
    <section className="card min-w-0 p-4 sm:p-5">
      <div className="mb-3 flex items-center justify-between gap-3">
        <h2 className="font-display text-xl">{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

/** An error page, with a link to the home page and an optional retry button. */
export function ErrorPage({
  title,
  retry,
  children,
}: {
  title: string;
  retry?: () => void;
  children: ReactNode;
}) {
  return (
    <Page narrow title={title}>
      <div className="card grid justify-items-center gap-3 p-5 text-center sm:p-8">
        <CloudFog aria-hidden className="size-12 text-accent" />
        <h1 className="font-display text-2xl">{title}</h1>
        <p role="alert" className="wrap-anywhere text-muted">
          {children}
        </p>
        <div className="mt-2 flex flex-wrap justify-center gap-2">
          {retry && (
            <Button onClick={retry}>
              <Trans>Try again</Trans>
            </Button>
          )}
          <Link href="/" className={buttonClass({ variant: "primary" })}>
            <Trans>All games</Trans>
          </Link>
        </div>
      </div>
    </Page>
  );
}
