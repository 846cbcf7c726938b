import { createRoot } from "react-dom/client";
import { App } from "./shell/App";
import { adoptOperatorKey } from "./shell/server/http";
import { followTheme } from "./shell/theme";
import { ignoreDoubleTaps } from "./shell/ui/doubleTap";

adoptOperatorKey();
addEventListener("hashchange", adoptOperatorKey);
followTheme();
ignoreDoubleTaps();

const root = document.getElementById("root");
if (root) createRoot(root).render(<App />);
