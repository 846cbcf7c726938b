import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test, vi } from "vitest";
import { bestLanguage } from "./choice";

test.each([
  [["de-AT", "en"], "de"],
  [["", "pt-BR", "es-419"], "es"],
  [["ja", "de"], "ja"],
  [["pt"], "en"],
])("a browser that asks for %j gets %s", (tags, code) => {
  expect(bestLanguage(tags)).toBe(code);
});

test("a name with braces or tags stays text", () => {
  const name = "</0>{name}<0/>#";
  expect(t`Hello, ${name}.`).toBe(`Hello, ${name}.`);
  expect(
    renderToStaticMarkup(
      <Trans>
        Hello, <b>{name}</b>.
      </Trans>,
    ),
  ).toBe("Hello, <b>&lt;/0&gt;{name}&lt;0/&gt;#</b>.");
});

test("in another language a refusal is worded by its reason, its code, or in general", async () => {
  vi.resetModules();
  vi.doMock("./active", () => ({ language: "de" }));
  const { refusalText, registerRefusals } = await import("../server/refusals");
  registerRefusals({ door_shut: "Zu.", "door_shut.late": "Zu spät." });
  expect(refusalText("door_shut", "Shut.", "late")).toBe("Zu spät.");
  expect(refusalText("door_shut", "Shut.", "other")).toBe("Zu.");
  expect(refusalText("constructor", "Shut.")).toBe("That did not work. \u2066Shut.\u2069");
});
