// The builder's groups of fields. A live group (`data-fields="size"`) sends its edit as it changes,
// and always shows the draft. An entry (`data-fields` alone) waits for its button.
import { byId } from "../page/page.js";

const FIELD = "input, select, textarea";

export const groupOf = (element) => element.closest("[data-fields]");
export const isLive = (group) => Boolean(group?.dataset.fields);
export const currentTool = () => document.querySelector("[name=tool]:checked")?.value ?? "";
const fieldsOf = (group) => [...(group?.querySelectorAll(FIELD) ?? [])];
export const isText = (field) => field.matches("textarea, [type=text], [type=number]");

/** The button that Enter presses: the entry's first, and not one of a group inside it. */
export const buttonOf = (group) =>
  [...(group?.querySelectorAll("[data-edit]") ?? [])].find((button) => groupOf(button) === group);

export function valuesOf(group) {
  const given = fieldsOf(group).filter(
    (field) => field.checked || !["checkbox", "radio"].includes(field.type),
  );
  return Object.fromEntries(given.map(({ name, value }) => [name, value]));
}

export const isFilled = (group) => fieldsOf(group).some((one) => isText(one) && one.value.trim());

/** Empty an entry as it is sent, so that the next can be typed at once. Returns what it held. */
export function takeEntry(group) {
  const held = Object.fromEntries(fieldsOf(group).map(({ id, value }) => [id, value]));
  for (const field of fieldsOf(group)) field.value = "";
  return held;
}

/** Put values back by id, but never over something typed since. */
export function refill(held = {}) {
  for (const [id, value] of Object.entries(held)) {
    if (byId(id)?.value === "") byId(id).value = value;
  }
}

/** What is typed into entries and not yet sent. */
export function entries() {
  const typed = fieldsOf(byId("builder")).filter(
    (field) => field.id && field.value && groupOf(field) && !isLive(groupOf(field)),
  );
  return Object.fromEntries(typed.map(({ id, value }) => [id, value]));
}

export function chooseTool(tool) {
  for (const radio of document.querySelectorAll("[name=tool]")) {
    radio.checked ||= radio.value === tool;
  }
}

/** A swap leaves what was typed or ticked in place; the draft has the last word. */
export function showDraftIn(isExempt) {
  for (const field of fieldsOf(byId("editor"))) {
    if (!isLive(groupOf(field)) || isExempt(field)) continue;
    if (field.type === "checkbox") field.checked = field.defaultChecked;
    else if (field.options) field.value = field.querySelector("[selected]")?.value ?? field.value;
    else field.value = field.defaultValue;
  }
}
