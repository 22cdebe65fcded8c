// The thresholds that the article names are plain text until this makes buttons of them.
import { all } from "../../dom.js";

for (const named of all(document, "span[data-threshold]")) {
  const button = document.createElement("button");
  for (const { name, value } of named.attributes) button.setAttribute(name, value);
  button.append(...named.childNodes);
  named.replaceWith(button);
}
