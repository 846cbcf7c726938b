/** The language of this page, which does not change until the page is loaded again. */
import { i18n } from "@lingui/core";
import { directionOf } from "./choice";

/** The language's code, such as "de". */
export const language = i18n.locale;

export const direction = directionOf(language);

/** The locale to pass to `Intl` formatters: the language, with Western digits. */
export const locales = i18n.locales;

/** The attributes of an element whose text is not translated. */
export const ENGLISH = { lang: "en", dir: "ltr" } as const;
