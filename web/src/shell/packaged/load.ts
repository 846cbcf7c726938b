/** Imports a package's screen module, and explains why if that fails. */
import { send } from "../server/http";
import type { ScreenModule } from "./screen";

const INTERFACE_VERSION: ScreenModule["interfaceVersion"] = 1;
const TIMEOUT_S = 30;

/** Rejects with an error whose message names the cause. */
export function loadScreen(url: string): Promise<ScreenModule> {
  return new Promise((resolve, reject) => {
    const timeout = new Error(`It did not finish loading within ${TIMEOUT_S} seconds.`);
    const timer = setTimeout(reject, TIMEOUT_S * 1000, timeout);
    importScreen(url)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

async function importScreen(url: string): Promise<ScreenModule> {
  const module: Partial<ScreenModule> = await import(/* @vite-ignore */ url).catch(
    async (error: unknown) => {
      // A failed import does not say what the server answered. This throws the server's reason.
      await send(url);
      throw new Error(`It failed to load: ${error}`);
    },
  );
  const { interfaceVersion, mount } = module;
  if (interfaceVersion === undefined) throw new Error("It does not export interfaceVersion.");
  if (interfaceVersion !== INTERFACE_VERSION)
    throw new Error(
      `It needs interface version ${JSON.stringify(interfaceVersion)}, and this Fogline has version ${INTERFACE_VERSION}.`,
    );
  if (typeof mount !== "function") throw new Error("It does not export a mount function.");
  return { interfaceVersion, mount };
}
