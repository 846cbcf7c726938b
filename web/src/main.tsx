import "./shell/style/index.css";
import { loadLanguage } from "./shell/language/choice";

// The app is imported only once the catalogue is active, so that `t` works at module level.
loadLanguage().then(() => import("./start"));
