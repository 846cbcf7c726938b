import "./shell/style/index.css";
import { loadLanguage } from "./shell/language/choice";

// The app is imported only after its translations, so that `t` works at module level. In a browser
// that is too old, public/browser-check.js has replaced #root with a notice.
if (document.getElementById("root")) loadLanguage().then(() => import("./start"));
