// Shows one of the rows that articles/lookup.py wrote into an element.

/** @typedef {{rowOf: Map<string, number>, columns: (string | string[])[], shown?: number}} Table */

/** @type {WeakMap<Element, Table>} */
const tables = new WeakMap();

/** @param {HTMLElement} region @returns {Table} */
function tableOf(region) {
  let table = tables.get(region);
  if (!table) {
    /** @type {{keys: string[], columns: Table["columns"]}} */
    const { keys, columns } = JSON.parse(region.dataset.rows ?? "");
    const rowOf = new Map(keys.flatMap((equal, row) => equal.split(" ").map((key) => [key, row])));
    table = { rowOf, columns };
    tables.set(region, table);
  }
  return table;
}

/** @param {Element} shown @param {Element} wanted */
function patchAttributes(shown, wanted) {
  for (const name of shown.getAttributeNames()) {
    if (!wanted.hasAttribute(name)) shown.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  }
}

/**
 * Changes only what differs: that keeps the focus, runs transitions and restyles least.
 * @param {Element} shown @param {Element} wanted
 */
function patchChildren(shown, wanted) {
  const children = [...wanted.childNodes];
  children.forEach((child, place) => {
    const old = shown.childNodes[place];
    if (!old) shown.append(child);
    else if (old.nodeName !== child.nodeName) old.replaceWith(child);
    else if (old.isEqualNode(child)) return;
    else if (old instanceof Element && child instanceof Element) {
      patchAttributes(old, child);
      patchChildren(old, child);
    } else old.nodeValue = child.nodeValue;
  });
  while (shown.childNodes.length > children.length) shown.lastChild?.remove();
}

/** @param {HTMLElement} region @param {string} key */
export function showRow(region, key) {
  const table = tableOf(region);
  const row = table.rowOf.get(key);
  if (row === undefined || row === table.shown) return;
  table.shown = row;
  // An element of the same kind parses SVG and table rows as such.
  const wanted = document.createElementNS(region.namespaceURI, region.localName);
  wanted.innerHTML = table.columns.map((each) => (Array.isArray(each) ? each[row] : each)).join("");
  patchChildren(region, wanted);
}
