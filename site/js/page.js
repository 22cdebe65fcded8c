// What every full page does.
import "./page/language-links.js";
import "./page/return-links.js";
import "./qr/dialog.js";
