/** Unit tests read the English that is written in the source. */
import { activate } from "./choice";

activate("en", {});
