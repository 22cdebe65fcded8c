// The theme that the address asks for. Without one, the reader's own setting applies.
import { readState } from "./state.js";

const { theme } = readState();
if (theme) document.documentElement.dataset.theme = theme;
