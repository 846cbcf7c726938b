import "./shell/style/index.css";
import { createRoot } from "react-dom/client";
import { App } from "./shell/App";
import { adoptOperatorKey } from "./shell/server/http";
import { followTheme } from "./shell/theme";

adoptOperatorKey();
addEventListener("hashchange", adoptOperatorKey);
followTheme();

const root = document.getElementById("root");
if (root) createRoot(root).render(<App />);
