import { i18n } from "@lingui/core";
import { TransNoContext, type TransProps } from "@lingui/react/server";
import { createElement, Fragment } from "react";

/**
 * What the `<Trans>` macro compiles to. Lingui looks for tags after it has inserted the values, so
 * a player named "<0>" would become markup. Wrapping such a value in an element prevents that.
 */
export function Trans({ values = {}, ...rest }: TransProps) {
  const safe = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === "string" && /[<>]/.test(value) ? createElement(Fragment, null, value) : value,
  ]);
  return <TransNoContext {...rest} values={Object.fromEntries(safe)} lingui={{ i18n }} />;
}
