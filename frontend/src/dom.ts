/** Small helpers for the page. Text is only ever set as text. */

export function byId<T extends HTMLElement>(id: string): T {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found as T;
}

export function add<K extends keyof HTMLElementTagNameMap>(
  parent: Element,
  tag: K,
  className = "",
  text = "",
): HTMLElementTagNameMap[K] {
  const child = parent.appendChild(document.createElement(tag));
  child.className = className;
  child.textContent = text;
  return child;
}

/** With enough digits to tell apart values that differ by a thousandth of `span`. */
export function amount(value: number, unit: string, span = Math.abs(value)): string {
  const decimals = Math.min(Math.max(2 - Math.floor(Math.log10(span || 1)), 0), 6);
  const figure = String(Number(value.toFixed(decimals))).replace("-", "−");
  return figure + (unit === "deg" ? "°" : unit && ` ${unit}`);
}
