import { i18n } from "@lingui/core";
import { TransNoContext, type TransProps } from "@lingui/react/server";
import { createElement, Fragment } from "react";

/**
 * What the `<Trans>` macro compiles to. Lingui looks for tags after it has put the values into a
 * message, so a player named "<0>" would become markup. Such a value is handed over as an element.
 */
export function Trans({ values = {}, ...rest }: TransProps) {
  const safe = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === "string" && /[<>]/.test(value) ? createElement(Fragment, null, value) : value,
  ]);
  return <TransNoContext {...rest} values={Object.fromEntries(safe)} lingui={{ i18n }} />;
}
