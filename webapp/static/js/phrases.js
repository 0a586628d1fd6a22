/** Messages in the page's language. `languages/messages.py` sends each module's translations. */

/** @typedef {Record<string, string | number>} Values A number is grouped as the language does. */
/** @typedef {string | false | null | undefined} Optional */

export const LANGUAGE = document.documentElement.lang;

/** @type {Record<string, any>} By their English. One with a count has a form for each category. */
const translations = (Object(self).translations ??= {});

/** @type {Map<string, Record<string, string>>} The other forms of each text that has any. */
const inflections = new Map();

/**
 * Whether text that was saved with its language can be shown here. It once had none, and was English.
 * @param {{ language?: string }} saved
 */
export function isInOwnLanguage({ language = "en-GB" }) {
  return language === LANGUAGE;
}

/**
 * @param {string} english A whole sentence or label, with `{names}` for its values.
 * @param {Values} [values]
 */
export function phrase(english, values) {
  return filled(translations[english] ?? english, values);
}

/**
 * For English that could mean two things, or that a translator could not place.
 * @type {(context: string, english: string, values?: Values) => string}
 */
export function phraseIn(context, english, values) {
  return filled(translations[`${context}\x04${english}`] ?? english, values);
}

/**
 * The form that suits the count, which the message may show as `{count}`.
 * @type {(one: string, many: string, count: number, values?: Values) => string}
 */
export function plural(one, many, count, values) {
  const form = translations[one]?.[new Intl.PluralRules(LANGUAGE).select(count)];
  return filled(form ?? (count === 1 ? one : many), { count, ...values });
}

/**
 * "a1, b2 and c3".
 * @param {string[]} items
 * @param {"and" | "or"} [link]
 */
export function listed(items, link = "and") {
  const type = link === "or" ? "disjunction" : "conjunction";
  const list = new Intl.ListFormat(LANGUAGE, { type });
  const forms = items.flatMap((item) => Object.keys(inflections.get(item) ?? {}));
  return remembered(forms, (form) => list.format(items.map((item) => written(item, form))));
}

/**
 * The parts of a label, such as "c3, red stone, selected". Empty ones are left out.
 * @param {Optional[]} items
 */
export function inARow(...items) {
  return chained(items, (pair) => phraseIn("two items in a row", "{first}, {second}", pair));
}

/**
 * Whole sentences, one after another. Empty ones are left out.
 * @param {Optional[]} sentences
 */
export function joined(...sentences) {
  return chained(sentences, (pair) => phraseIn("two sentences in a row", "{first} {second}", pair));
}

/**
 * The server's messages are written to follow "error: ".
 * @param {string} clause
 */
export function asSentence(clause) {
  const words = capitalised(clause);
  if (/[.!?。！？]$/.test(words)) return words;
  return phraseIn("a sentence’s full stop", "{words}.", { words });
}

/**
 * `puzzles/language/wordings.py` explains the marks.
 * @type {(wording: string, values?: Values) => string}
 */
function filled(wording, values = {}) {
  const [usual, ...others] = wording.split(/ \| (?=[a-z]+: )/);
  /** @type {Record<string, string>} */
  const forms = Object.fromEntries(others.map((other) => other.split(/: (.*)/s)));
  return remembered(Object.keys(forms), (form) =>
    (forms[form] ?? usual).replace(
      /\{(\w+)\}(?:\[(?!cap\])([a-z]+)\])?(\[cap\])?/g,
      (_, name, asked, capital) => (capital ? capitalised : String)(written(values[name], asked)),
    ),
  );
}

/**
 * The usual form. A string cannot carry its other forms, so they are kept beside it.
 * @type {(forms: string[], inForm: (form: string) => string) => string}
 */
function remembered(forms, inForm) {
  const usual = inForm("");
  if (forms.length) inflections.set(usual, Object.fromEntries(forms.map((f) => [f, inForm(f)])));
  return usual;
}

/** @type {(value: string | number, form: string) => string} */
function written(value, form) {
  return inflections.get(String(value))?.[form] ?? value.toLocaleString(LANGUAGE);
}

/** @param {string} text */
function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @type {(parts: Optional[], link: (pair: Values) => string) => string} */
function chained(parts, link) {
  const [opening = "", ...rest] = parts.flatMap((part) => part || []);
  return rest.reduce((first, second) => link({ first, second }), opening);
}
