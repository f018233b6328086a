// Small helpers for the page. All text reaches it through `textContent`, so nothing pasted or linked can become markup.

export const element = <Kind extends HTMLElement = HTMLElement>(id: string) => document.getElementById(id) as Kind;
export const select = (id: string) => element<HTMLSelectElement>(id);

export function make<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, text = "", className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

export function say(id: string, text: string, tone: "" | "good" | "bad" | "hint" = ""): void {
  if (element(id).textContent !== text) element(id).textContent = text; // or a screen reader repeats it
  element(id).dataset.tone = tone;
}

/** Called whenever the board changes, so that no message stays under a board that it does not speak of. */
export function endPassingMessages(): void {
  for (const { id } of document.querySelectorAll("[data-passing]")) say(id, "");
}

/** Unlike `disabled`, this leaves the keyboard's focus where it is. */
export function enable(id: string, enabled: boolean): void {
  element(id).ariaDisabled = String(!enabled);
}

export function onPress(id: string, action: () => void): void {
  element(id).onclick = () => element(id).ariaDisabled !== "true" && action();
}

export function offer(id: string, options: [value: string, text: string][], value: string): void {
  select(id).replaceChildren(...options.map(([value, text]) => new Option(text, value)));
  select(id).value = value;
}

/** The value of a group of radio buttons. */
export const chosen = (id: string): string => element(id).querySelector<HTMLInputElement>(":checked")!.value;

export function choose(id: string, value: string): void {
  element(id).querySelector<HTMLInputElement>(`[value="${value}"]`)!.checked = true;
}

export const spelled = (number: number | bigint): string => number.toLocaleString("en");
export const counted = (number: number | bigint, noun: string) => `${spelled(number)} ${noun}${number == 1 ? "" : "s"}`;

const digits = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });
export const rounded = (number: number): string => digits.format(number);

/** One of the library's messages, as a sentence. */
export const sentence = (text: string): string => text[0].toUpperCase() + text.slice(1).replace(/\.?$/, ".");
