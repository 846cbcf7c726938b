import { readdirSync } from "node:fs";
import { defineConfig } from "@lingui/cli";
import { formatter } from "@lingui/format-po";
import { createSwcExtractor } from "@lingui/native-tools";

const files = readdirSync(new URL("src/locales", import.meta.url));

export default defineConfig({
  sourceLocale: "en",
  locales: files.filter((name) => name.endsWith(".po")).map((name) => name.slice(0, -3)),
  catalogs: [
    {
      path: "<rootDir>/src/locales/{locale}",
      include: ["<rootDir>/src"],
      exclude: ["**/*.test.*"],
    },
  ],
  extractors: [createSwcExtractor()],
  runtimeConfigModule: { Trans: ["#trans", "Trans"] },
  format: formatter({ lineNumbers: false }),
});
