// shared/src/core/result.ts
function accept(value) {
  return { ok: true, value };
}
function refuse(refusal) {
  return { ok: false, refusal };
}

// shared/src/protocol/messages.ts
var MAX_MESSAGE_BYTES = 512 * 1024;
var MAX_SETUP_BYTES = 4 * MAX_MESSAGE_BYTES;
var MAX_STREAMS = 64;

// shared/src/protocol/patch.ts
function applyPatch(value, patch) {
  const top = { value };
  const copies = /* @__PURE__ */ new Set();
  for (const operation of patch) {
    let parent = top;
    let key = "value";
    for (const next of operation[0]) {
      let child = parent[key];
      if (!copies.has(child)) {
        child = copyOf(child);
        copies.add(child);
        put(parent, key, child);
      }
      parent = child;
      key = next;
    }
    if (operation.length === 1) Reflect.deleteProperty(parent, key);
    else if (operation.length !== 4) put(parent, key, operation[1]);
    else put(parent, key, parent[key].toSpliced(operation[1], operation[2], ...operation[3]));
  }
  return top.value;
}
function put(branch, key, value) {
  if (key !== "__proto__") branch[key] = value;
  else Object.defineProperty(branch, key, { value, enumerable: true, writable: true, configurable: true });
}
function copyOf(branch) {
  return Array.isArray(branch) ? branch.slice() : { ...branch };
}

// shared/src/activities/history.ts
var MAX_STEPS = 100;
var MAX_STACK_SIZE = 1e6;
function stepToReverse(history, { type, stepId }) {
  const top = history[type].at(-1);
  if (stepId !== void 0 && stepId !== top?.id) return refuse({ code: "step-not-on-top" });
  return top ? accept(top.step) : refuse({ code: `nothing-to-${type}` });
}
function afterStep(history, { step, travel, stepId }) {
  const size = JSON.stringify(step).length;
  if (travel) return afterTravel(history, travel, { size, step });
  const edits = history.edits + 1;
  const kept = history.undo.length < MAX_STEPS ? history.undo : history.undo.slice(MAX_STEPS / 2);
  return { undo: pushed(kept, { id: stepId ?? `edit-${edits}`, size, step }), redo: [], edits };
}
function afterSkip(history, travel) {
  return { ...history, [travel]: history[travel].slice(0, -1) };
}
function afterUnseenStep(history, travel) {
  return afterTravel(history, travel, {});
}
function afterTravel(history, travel, changes) {
  const top = history[travel].at(-1);
  if (!top) return history;
  const back = travel === "undo" ? "redo" : "undo";
  return { ...afterSkip(history, travel), [back]: pushed(history[back], { ...top, ...changes }) };
}
function pushed(stack, entry) {
  return [...stack.slice(stack.length - countWithin(stack, MAX_STACK_SIZE - entry.size)), entry];
}
function countWithin(stack, size) {
  let left = size;
  return stack.length - 1 - stack.findLastIndex((entry) => (left -= entry.size) < 0);
}

// shared/src/grid/cell.ts
function isInside(size, { row, col }) {
  return row >= 0 && row < size.rows && col >= 0 && col < size.cols;
}
function isSameCell(one, other) {
  return one.row === other.row && one.col === other.col;
}
function areaOf(size) {
  return size.rows * size.cols;
}
function indexOf(size, { row, col }) {
  return row * size.cols + col;
}
function cellAt(size, index) {
  return { row: Math.floor(index / size.cols), col: index % size.cols };
}
function resizeLayer(layer, from, to, blank) {
  return Array.from({ length: areaOf(to) }, (_, index) => {
    const cell = cellAt(to, index);
    return isInside(from, cell) ? layer[indexOf(from, cell)] ?? blank : blank;
  });
}

// shared/src/grid/direction.ts
var DIRECTIONS = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];
var OFFSETS = {
  N: { row: -1, col: 0 },
  NE: { row: -1, col: 1 },
  E: { row: 0, col: 1 },
  SE: { row: 1, col: 1 },
  S: { row: 1, col: 0 },
  SW: { row: 1, col: -1 },
  W: { row: 0, col: -1 },
  NW: { row: -1, col: -1 }
};
function advance(from, direction, steps = 1) {
  const offset = OFFSETS[direction];
  return { row: from.row + offset.row * steps, col: from.col + offset.col * steps };
}
function cellsAlong(placement, length) {
  return Array.from({ length }, (_, step) => advance(placement, placement.direction, step));
}

// shared/src/letters/text.ts
var UNSAFE = /[\p{Cc}\p{Cs}\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/gu;
var MOST_MARKS = 500;
var PILE_OF_MARKS = new RegExp(`(?<![\\p{M}\uFF9E\uFF9F])[\\p{M}\uFF9E\uFF9F]{${MOST_MARKS}}`, "u");
function tidyText(text) {
  const oneLine = text.replace(/[^\S\ufeff]/g, " ").replace(UNSAFE, "").replace(/ {2,}/g, " ").trim();
  return normalized(oneLine);
}
function normalized(text, form = "NFC") {
  return text.length > MOST_MARKS && PILE_OF_MARKS.test(text) ? text : text.normalize(form);
}

// shared/src/wordsearch/limits.ts
var MAX_SIDE = 50;
var MAX_WORDS = 500;
var MIN_WORD_LETTERS = 2;
var MAX_LABEL_LENGTH = 120;
var MAX_CLUE_LENGTH = 300;

// shared/src/wordsearch/draft.ts
function isPlaced(word) {
  return word.placement !== null;
}
function indexesOf(size, word) {
  return cellsAlong(word.placement, word.letters.length).map((cell) => indexOf(size, cell));
}
function keyOf(draft) {
  const key = Array(areaOf(draft.size)).fill("");
  for (const hole of draft.holes) key[hole] = null;
  for (const word of draft.words.filter(isPlaced)) {
    indexesOf(draft.size, word).forEach((index, step) => key[index] = word.letters[step] ?? "");
  }
  return key;
}
function bareDraft(draft) {
  return {
    title: draft.title,
    language: draft.language,
    keepAccents: draft.keepAccents,
    lowerCase: draft.lowerCase,
    size: { rows: draft.size.rows, cols: draft.size.cols },
    shape: draft.shape,
    holes: draft.holes,
    directions: draft.directions,
    difficulty: draft.difficulty,
    message: draft.message,
    loose: draft.loose,
    words: draft.words.map(ownWordFields),
    filler: draft.filler
  };
}
function ownWordFields({ label, letters, clue, bonus, pinned, placement }) {
  const place = placement && { row: placement.row, col: placement.col, direction: placement.direction };
  return { label, letters, clue, bonus, pinned, placement: place };
}

// shared/src/wordsearch/fit.ts
function misfitOf(draft, letters, placement, key = keyOf(draft)) {
  const cells = cellsAlong(placement, letters.length);
  if (!cells.every((cell2) => isInside(draft.size, cell2))) return { code: "off-grid" };
  const outside = cells.find((cell2) => key[indexOf(draft.size, cell2)] === null);
  if (outside) return { code: "outside-shape", cell: outside };
  const [cell] = clashingCells(draft, letters, placement, key);
  if (!cell) return null;
  const letter = key[indexOf(draft.size, cell)] ?? "";
  return { code: "clash", cell, letter, label: wordsAt(draft, cell)[0]?.label ?? "" };
}
function clashingCells(draft, letters, placement, key = keyOf(draft)) {
  return cellsAlong(placement, letters.length).filter((cell, step) => {
    const held = isInside(draft.size, cell) && key[indexOf(draft.size, cell)];
    return Boolean(held) && held !== letters[step];
  });
}
function wordsAt(draft, cell) {
  return draft.words.filter(isPlaced).filter(({ placement, letters }) => {
    const steps = Math.max(Math.abs(cell.row - placement.row), Math.abs(cell.col - placement.col));
    return steps < letters.length && isSameCell(advance(placement, placement.direction, steps), cell);
  });
}

// shared/src/activities/build/placing.ts
function withoutWord(draft, id) {
  return { ...draft, words: draft.words.filter((word) => word.id !== id) };
}
function withWord(draft, word) {
  const isListed = draft.words.some(({ id }) => id === word.id);
  const words = isListed ? draft.words.map((old) => old.id === word.id ? word : old) : [...draft.words, word];
  return { ...draft, words };
}
function lifted(word, setback) {
  return { ...word, placement: null, pinned: false, setback };
}
function placeWord(draft, word, placement, onMisfit) {
  if (!placement) return accept(withWord(draft, lifted(word, null)));
  const others = withoutWord(draft, word.id);
  const placed = { ...word, placement, pinned: true, setback: null };
  const misfit = misfitOf(others, word.letters, placement);
  if (!misfit) return accept(withWord(draft, placed));
  if (onMisfit === "keep") return accept(withWord(draft, lifted(word, misfit)));
  if (onMisfit === "refuse" || misfit.code !== "clash") return refuse(misfit);
  const broken = new Set(
    clashingCells(others, word.letters, placement).flatMap((cell) => wordsAt(others, cell))
  );
  const setback = { code: "overwritten", label: word.label };
  const words = draft.words.map((other) => broken.has(other) ? lifted(other, setback) : other);
  return accept(withWord({ ...draft, words }, placed));
}
function settled(draft, yields = () => false) {
  const laid = [];
  const key = [...keyOf({ ...draft, words: laid })];
  const misfits = /* @__PURE__ */ new Map();
  const placed = draft.words.filter(isPlaced);
  for (const word of [...placed.filter((one) => !yields(one)), ...placed.filter(yields)]) {
    const misfit = misfitOf({ ...draft, words: laid }, word.letters, word.placement, key);
    if (misfit) {
      misfits.set(word, misfit);
      continue;
    }
    laid.push(word);
    indexesOf(draft.size, word).forEach((index, step) => key[index] = word.letters[step] ?? "");
  }
  const words = draft.words.map(
    (word) => misfits.has(word) ? lifted(word, misfits.get(word) ?? null) : word
  );
  return { ...draft, words };
}

// shared/src/core/lists.ts
function itemAt(items, index) {
  const item = items[index];
  if (item === void 0) throw new RangeError(`No item at ${index} of ${items.length}`);
  return item;
}
function range(length) {
  const indexes = [];
  for (let index = 0; index + 1 <= length; index++) indexes.push(index);
  return indexes;
}
function updateAt(items, index, changes) {
  return items.with(index, { ...itemAt(items, index), ...changes });
}

// shared/src/letters/language.ts
var LATIN = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
var LANGUAGES = {
  en: { alphabet: LATIN, keeps: "" },
  es: { alphabet: `${LATIN}\xD1`, keeps: "\xD1" },
  fr: { alphabet: LATIN, keeps: "" },
  de: { alphabet: `${LATIN}\xC4\xD6\xDC`, keeps: "\xC4\xD6\xDC" },
  it: { alphabet: "ABCDEFGHILMNOPQRSTUVZ", keeps: "" },
  pt: { alphabet: LATIN, keeps: "" },
  nl: { alphabet: LATIN, keeps: "" },
  sv: { alphabet: `${LATIN}\xC5\xC4\xD6`, keeps: "\xC5\xC4\xD6" },
  da: { alphabet: `${LATIN}\xC6\xD8\xC5`, keeps: "\xC6\xD8\xC5" },
  no: { alphabet: `${LATIN}\xC6\xD8\xC5`, keeps: "\xC6\xD8\xC5" },
  fi: { alphabet: `${LATIN}\xC4\xD6`, keeps: "\xC5\xC4\xD6" },
  pl: { alphabet: "A\u0104BC\u0106DE\u0118FGHIJKL\u0141MN\u0143O\xD3PRS\u015ATUWYZ\u0179\u017B", keeps: "\u0104\u0106\u0118\u0141\u0143\xD3\u015A\u0179\u017B" },
  tr: { alphabet: "ABC\xC7DEFG\u011EHI\u0130JKLMNO\xD6PRS\u015ETU\xDCVYZ", keeps: "\xC7\u011E\u0130\xD6\u015E\xDC" },
  ru: { alphabet: "\u0410\u0411\u0412\u0413\u0414\u0415\u0416\u0417\u0418\u0419\u041A\u041B\u041C\u041D\u041E\u041F\u0420\u0421\u0422\u0423\u0424\u0425\u0426\u0427\u0428\u0429\u042A\u042B\u042C\u042D\u042E\u042F", keeps: "\u0419" },
  uk: { alphabet: "\u0410\u0411\u0412\u0413\u0490\u0414\u0415\u0404\u0416\u0417\u0418\u0406\u0407\u0419\u041A\u041B\u041C\u041D\u041E\u041F\u0420\u0421\u0422\u0423\u0424\u0425\u0426\u0427\u0428\u0429\u042C\u042E\u042F", keeps: "\u0419\u0407" },
  el: { alphabet: "\u0391\u0392\u0393\u0394\u0395\u0396\u0397\u0398\u0399\u039A\u039B\u039C\u039D\u039E\u039F\u03A0\u03A1\u03A3\u03A4\u03A5\u03A6\u03A7\u03A8\u03A9", keeps: "" },
  he: { alphabet: "\u05D0\u05D1\u05D2\u05D3\u05D4\u05D5\u05D6\u05D7\u05D8\u05D9\u05DB\u05DC\u05DE\u05E0\u05E1\u05E2\u05E4\u05E6\u05E7\u05E8\u05E9\u05EA", keeps: "" },
  ar: { alphabet: "\u0627\u0628\u062A\u062B\u062C\u062D\u062E\u062F\u0630\u0631\u0632\u0633\u0634\u0635\u0636\u0637\u0638\u0639\u063A\u0641\u0642\u0643\u0644\u0645\u0646\u0647\u0648\u064A", keeps: "\u0622\u0623\u0624\u0625\u0626" },
  hi: { alphabet: "\u0905\u0906\u0907\u0908\u0909\u090F\u0913\u0915\u0916\u0917\u0918\u091A\u091B\u091C\u091D\u091F\u0920\u0921\u0924\u0925\u0926\u0927\u0928\u092A\u092B\u092C\u092D\u092E\u092F\u0930\u0932\u0935\u0936\u0937\u0938\u0939", keeps: "" },
  und: { alphabet: LATIN, keeps: "\xD1\xC4\xD6\xC5\xD8\xC6\u0419" }
};
var LANGUAGE_CODES = Object.keys(LANGUAGES);

// shared/src/letters/letters.ts
var segmenter;
var WINDOW_LENGTH = 256;
var PRINTABLE_ASCII = /^[ -~]*$/;
var UNCOMBINED = /^[ -\u02ff\u0370-\u0482\u048a-\u052f]*$/;
var STARTS_AS_LETTER = /^[\p{L}\p{N}]/u;
var TAKES_ACCENTS = /^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Hebrew}\p{sc=Arabic}]/u;
var SPELLED_OUT = { \u00C6: "AE", \u0152: "OE", \u00D8: "O", \u0141: "L", \u0110: "D", "\u1E9E": "SS" };
function graphemes(text) {
  if (PRINTABLE_ASCII.test(text)) return [...text];
  const composed = normalized(text);
  if (UNCOMBINED.test(composed)) return [...composed];
  return segmented(composed);
}
function segmented(text) {
  segmenter ??= new Intl.Segmenter("und", { granularity: "grapheme" });
  const found = [];
  let start = 0;
  let length = WINDOW_LENGTH;
  while (start < text.length) {
    const end = start + length;
    const segments = Array.from(segmenter.segment(text.slice(start, end)), ({ segment }) => segment);
    const whole = end < text.length ? segments.slice(0, -2) : segments;
    for (const segment of whole) {
      found.push(segment);
      start += segment.length;
    }
    length = whole.length === 0 ? length * 2 : WINDOW_LENGTH;
  }
  return found;
}
function toLetters(label, { language, keepAccents }) {
  const upper = language === "tr" ? label.toLocaleUpperCase("tr") : label.toUpperCase();
  const letters = graphemes(upper.replace(new RegExp("\\p{Default_Ignorable_Code_Point}|[\u02BC\\u0640]", "gu"), "")).filter(
    (letter) => STARTS_AS_LETTER.test(letter)
  );
  if (keepAccents) return letters;
  const { keeps } = LANGUAGES[language];
  return letters.flatMap(
    (letter) => keeps.includes(letter) ? letter : graphemes(SPELLED_OUT[letter] ?? withoutAccents(letter))
  );
}
function withoutAccents(letter) {
  if (!TAKES_ACCENTS.test(letter)) return letter;
  return normalized(letter, "NFD").replace(new RegExp("\\p{M}", "gu"), "");
}

// shared/src/wordsearch/puzzle.ts
function freeIndexes(draft) {
  return keyOf(draft).flatMap((letter, index) => letter === "" && !draft.loose[index] ? [index] : []);
}
function messageIndexes(draft) {
  if (draft.message === "") return [];
  const { length } = toLetters(draft.message, draft);
  const free = freeIndexes(draft);
  return length > free.length ? [] : free.slice(0, length);
}

// shared/src/wordsearch/shapes.ts
var CONTAINS = {
  rectangle: () => true,
  circle: (x, y, half) => x * x + y * y <= 1 - half / 2,
  ring: (x, y, half) => x * x + y * y <= 1 + half / 4 && x * x + y * y > 0.19,
  diamond: (x, y, half) => x + Math.abs(y) <= 1 + half / 2,
  heart: (x, y, half) => {
    const inLobe = (x - 0.5) ** 2 + (y + 0.46) ** 2 <= 0.29;
    const trimmed = y < -1 + half * 2 && (x < half * 1.5 || x > Math.max(0.7, 1 - half * 1.5));
    const inPoint = y >= -0.46 && x <= Math.min(1 - y, 0.86 - y * 0.7) + half / 2;
    return (inLobe || inPoint) && !trimmed;
  },
  star: (x, y, half) => {
    const inHead = y <= 0 && x <= (y + 1) * 0.42 + half;
    const inArms = y >= -0.38 && x <= 0.62 - y * 1.1 + half / 2 && y <= 0.4;
    const inLegs = y >= 0 && x <= 0.4 + y * 0.3 + half / 4 && x >= (y - 0.55) * 1.4 - half / 4;
    return inHead || inArms || inLegs;
  }
};
function holesOf(shape, size) {
  const half = 1 / Math.min(size.rows, size.cols);
  return range(areaOf(size)).filter((index) => {
    const { row, col } = cellAt(size, index);
    const x = Math.abs(2 * col + 1 - size.cols) / size.cols;
    const y = (2 * row + 1 - size.rows) / size.rows;
    return !CONTAINS[shape](x, y, half);
  });
}

// shared/src/wordsearch/word.ts
function makeWord(entry, lettering) {
  const label = tidyText(entry.label);
  const clue = tidyText(entry.clue ?? "");
  const letters = toLetters(label.slice(0, MAX_LABEL_LENGTH), lettering);
  if (label.length > MAX_LABEL_LENGTH || letters.length > MAX_SIDE) {
    return refuse({
      code: "word-too-long",
      label: tidyText(label.slice(0, MAX_LABEL_LENGTH)),
      max: MAX_SIDE
    });
  }
  if (letters.length < MIN_WORD_LETTERS)
    return refuse({ code: "word-too-short", label, min: MIN_WORD_LETTERS });
  if (clue.length > MAX_CLUE_LENGTH) return refuse({ code: "clue-too-long", label, max: MAX_CLUE_LENGTH });
  return accept({ label, letters, clue, bonus: false, pinned: false, placement: null });
}
function spellingOf(word) {
  return word.letters.join("");
}

// shared/src/activities/build/setting-edits.ts
function configure(old, settings) {
  const wanted = { ...old, ...settings };
  const { size, shape } = wanted;
  const relettered = reletter(old, {
    ...wanted,
    title: tidyText(wanted.title),
    message: tidyText(wanted.message),
    directions: DIRECTIONS.filter((direction) => wanted.directions.includes(direction)),
    // Choosing a size by hand is asking to keep it.
    sizing: settings.sizing ?? (settings.size ? "fixed" : old.sizing),
    holes: settings.size || settings.shape ? holesAt(old, shape, size) : old.holes,
    loose: old.loose.length > 0 ? resizeLayer(old.loose, old.size, size, "") : old.loose
  });
  if (!relettered.ok) return relettered;
  const draft = settled(relettered.value);
  const letters = toLetters(settings.message ?? "", draft).length;
  const blanks = freeIndexes(draft).length;
  if (letters > blanks && draft.sizing === "fixed")
    return refuse({ code: "message-too-long", letters, blanks });
  return accept(draft);
}
function holesAt(old, shape, size) {
  if (shape !== "custom") return holesOf(shape, size);
  const cells = old.holes.map((hole) => cellAt(old.size, hole));
  return cells.filter((cell) => isInside(size, cell)).map((cell) => indexOf(size, cell));
}
function reletter(old, draft) {
  if (draft.language === old.language && draft.keepAccents === old.keepAccents) return accept(draft);
  const words = /* @__PURE__ */ new Map();
  for (const word of draft.words) {
    const made = makeWord(word, draft);
    if (!made.ok) return made;
    if (words.has(spellingOf(made.value))) return refuse({ code: "duplicate-word", label: word.label });
    words.set(spellingOf(made.value), { ...word, letters: made.value.letters });
  }
  return accept({ ...draft, words: [...words.values()] });
}
function paint(draft, { cells, inside }) {
  const { size } = draft;
  const painted = new Set(cells.filter((cell) => isInside(size, cell)).map((cell) => indexOf(size, cell)));
  const old = new Set(draft.holes);
  const holes = range(areaOf(size)).filter((index) => painted.has(index) ? !inside : old.has(index));
  return settled({ ...draft, shape: "custom", sizing: "fixed", holes });
}

// shared/src/activities/build/steps.ts
import { dequal } from "dequal/lite";
function wordsById(draft) {
  return new Map(draft.words.map((word) => [word.id, word]));
}
function waitingMessage(draft) {
  return messageIndexes(draft).length < toLetters(draft.message, draft).length ? draft.message : null;
}
function stepBetween(before, after) {
  const [old, fresh] = [wordsById(before), wordsById(after)];
  const ids = [.../* @__PURE__ */ new Set([...old.keys(), ...fresh.keys()])].filter(
    (id) => !dequal(old.get(id), fresh.get(id))
  );
  const keys = Object.keys(after).filter(
    (key) => key !== "words" && key !== "filler" && !dequal(before[key], after[key])
  );
  if (ids.length === 0 && keys.length === 0) return null;
  const layout = ["size", "shape", "holes", "loose"];
  const changed = layout.some((key) => keys.includes(key)) ? [...keys, ...layout] : keys;
  const partsOf = (draft, words) => ({
    words: ids.map((id) => ({ id, word: words.get(id) ?? null })),
    settings: Object.fromEntries(changed.map((key) => [key, draft[key]]))
  });
  return {
    before: partsOf(before, old),
    after: partsOf(after, fresh),
    lettering: { language: before.language, keepAccents: before.keepAccents },
    waitingMessage: waitingMessage(before)
  };
}
function withParts(draft, { words, settings }) {
  const replaced = new Set(words.map(({ id }) => id));
  const kept = draft.words.filter((word) => !replaced.has(word.id));
  return {
    ...draft,
    ...settings,
    words: [...kept, ...words.flatMap(({ word }) => word ?? [])].sort(
      (one, other) => one.order - other.order
    ),
    filler: settings.size ? resizeLayer(draft.filler, draft.size, settings.size, "") : draft.filler
  };
}

// shared/src/activities/build/undo.ts
import { dequal as dequal2 } from "dequal/lite";
function reverse(draft, step) {
  const restored = restore(draft, step);
  if (!restored.ok) return restored;
  const spellings = /* @__PURE__ */ new Set();
  for (const word of restored.value.words) {
    if (spellings.has(spellingOf(word)) || spellings.size === MAX_WORDS) {
      return refuse({ code: "word-in-the-way", label: word.label });
    }
    spellings.add(spellingOf(word));
  }
  const current = wordsById(draft);
  const own = new Set(step.before.words.map(({ id }) => id));
  const respelt = restored.value.words.find(
    ({ id, letters }) => !own.has(id) && !dequal2(letters, current.get(id)?.letters)
  );
  if (respelt) return refuse({ code: "word-in-the-way", label: respelt.label });
  const result = settled(restored.value, (word) => own.has(word.id));
  const displaced = result.words.find(
    (word, index) => word !== restored.value.words[index] && current.has(word.id)
  );
  if (displaced) {
    const label = displaced.setback?.code === "clash" ? displaced.setback.label : displaced.label;
    return refuse({ code: "word-in-the-way", label });
  }
  const waiting = waitingMessage(result);
  const losesRoom = waiting !== null && waiting !== waitingMessage(draft) && waiting !== step.waitingMessage;
  return losesRoom ? refuse({ code: "message-needs-room" }) : accept(result);
}
function restore(draft, { before, after, lettering }) {
  const current = wordsById(draft);
  const { language, keepAccents } = { ...draft, ...before.settings };
  const isRespelt = !dequal2({ language, keepAccents }, lettering);
  const words = [];
  for (const [index, { id, word: left }] of after.words.entries()) {
    const now = current.get(id) ?? null;
    const restored = restoreWord(before.words[index]?.word ?? null, left, now);
    if (!restored.ok) return restored;
    const word = restored.value;
    const made = word && isRespelt ? makeWord(word, { language, keepAccents }) : null;
    if (made && !made.ok) return refuse({ code: "setting-changed-since" });
    words.push({ id, word: word && made ? { ...word, letters: made.value.letters } : word });
  }
  const keys = Object.keys(after.settings);
  if (keys.some((key) => !dequal2(draft[key], after.settings[key])))
    return refuse({ code: "setting-changed-since" });
  const relettered = reletter(draft, withParts(draft, { words, settings: before.settings }));
  return relettered.ok ? relettered : refuse({ code: "setting-changed-since" });
}
function restoreWord(was, left, now) {
  const onlyBacked = isSameButForBackers(was, left);
  if (!onlyBacked && !isSameButForBackers(now, left))
    return refuse({ code: "word-changed-since", label: (left ?? now)?.label ?? "" });
  if (!now) return accept(onlyBacked ? null : was);
  const newcomers = now.backers.filter((member) => !left?.backers.includes(member));
  if (!was) return accept(newcomers.length > 0 ? now : null);
  const stayers = was.backers.filter(
    (member) => now.backers.includes(member) || !left?.backers.includes(member)
  );
  return accept({ ...onlyBacked ? now : was, backers: [.../* @__PURE__ */ new Set([...stayers, ...newcomers])] });
}
function isSameButForBackers(one, other) {
  return dequal2(one && { ...one, backers: [] }, other && { ...other, backers: [] });
}

// shared/src/activities/build/word-edits.ts
function twinOf(draft, word) {
  const spelling = spellingOf(word);
  return draft.words.find((other) => spellingOf(other) === spelling);
}
function nextOrder(draft) {
  return (draft.words.at(-1)?.order ?? 0) + 1;
}
function addWord(draft, command, author) {
  const { id, label, placement, onMisfit } = command;
  const made = makeWord({ label }, draft);
  if (!made.ok) return made;
  const twin = twinOf(draft, made.value);
  if (twin && !twin.placement && placement) return placeWord(draft, twin, placement, onMisfit);
  if (twin) return refuse({ code: "duplicate-word", label: twin.label });
  if (draft.words.some((word) => word.id === id)) return refuse({ code: "id-taken" });
  if (draft.words.length >= MAX_WORDS) return refuse({ code: "too-many-words", max: MAX_WORDS });
  return placeWord(
    draft,
    { ...made.value, id, author, backers: [], order: nextOrder(draft), setback: null },
    placement,
    onMisfit
  );
}
function addList(old, command, author) {
  const configured = configure(old, {
    language: command.language ?? old.language,
    title: command.title ?? old.title
  });
  if (!configured.ok) return configured;
  const draft = configured.value;
  const words = new Map(draft.words.map((word) => [spellingOf(word), word]));
  const ids = new Set(draft.words.map((word) => word.id));
  for (const [position, entry] of command.entries.entries()) {
    const made = makeWord(entry, draft);
    if (!made.ok) return made;
    const id = `${command.id}-${position}`;
    if (ids.has(id)) return refuse({ code: "id-taken" });
    const spelling = spellingOf(made.value);
    const word = words.get(spelling) ?? {
      ...made.value,
      id,
      author,
      backers: [],
      order: nextOrder(draft) + position,
      setback: null
    };
    const isTheirs = word.author === author || word.backers.includes(author);
    const backers = isTheirs ? word.backers : [...word.backers, author];
    words.set(spelling, { ...word, backers, clue: word.clue || made.value.clue });
  }
  if (words.size > MAX_WORDS) return refuse({ code: "too-many-words", max: MAX_WORDS });
  return accept({ ...draft, words: [...words.values()] });
}
function changeWord(draft, old, command) {
  const word = {
    ...old,
    clue: tidyText(command.clue ?? old.clue),
    bonus: command.bonus ?? old.bonus,
    pinned: (command.pinned ?? old.pinned) && old.placement !== null
  };
  if (command.label === void 0 || command.label === old.label) return accept(withWord(draft, word));
  const made = makeWord({ label: command.label }, draft);
  if (!made.ok) return made;
  const twin = twinOf(draft, made.value);
  if (twin && twin !== old) return refuse({ code: "duplicate-word", label: twin.label });
  const renamed = { ...word, label: made.value.label, letters: made.value.letters, setback: null };
  return accept(settled(withWord(draft, renamed), ({ id }) => id === old.id));
}

// shared/src/activities/build/edit.ts
function decideEdit({ draft, history }, command, by) {
  if (command.type !== "undo" && command.type !== "redo") {
    const after2 = edit(draft, command, by);
    return after2.ok ? accept(edited(draft, after2.value, by, { travel: null, stepId: command.stepId })) : after2;
  }
  const travel = command.type;
  const step = stepToReverse(history, command);
  if (!step.ok) return step;
  if (!step.value) return accept([]);
  const after = reverse(draft, step.value);
  const events = after.ok ? edited(draft, after.value, by, { travel }) : [];
  const block = after.ok ? { code: "nothing-left" } : after.refusal;
  return accept(events.length > 0 ? events : [{ type: "step-skipped", by, travel, block }]);
}
function edited(before, after, by, kind = { travel: null }) {
  const step = stepBetween(before, after);
  return step ? [{ type: "edited", by, step, ...kind }] : [];
}
function evolveDesk({ draft, history }, event) {
  if (event.type === "step-skipped") return { draft, history: afterSkip(history, event.travel) };
  return { draft: withParts(draft, event.step.after), history: afterStep(history, event) };
}
function edit(draft, command, by) {
  switch (command.type) {
    case "add":
      return addWord(draft, command, by);
    case "add-list":
      return addList(draft, command, by);
    case "remove":
      return accept({ ...draft, words: draft.words.filter((word) => !command.ids.includes(word.id)) });
    case "configure":
      return configure(draft, command.settings);
    case "paint":
      return accept(paint(draft, command));
    case "place":
    case "change": {
      const word = draft.words.find(({ id }) => id === command.id);
      if (!word) return refuse({ code: "no-such-word" });
      if (command.type === "change") return changeWord(draft, word, command);
      return placeWord(draft, word, command.placement, command.onMisfit);
    }
  }
}

// shared/src/activities/build/predict.ts
function predictBuild(sight, command, me) {
  const { table, seat } = sight;
  if (command.type === "arrange") return { seat, table: { ...table, arranger: table.arranger ?? me } };
  if (command.type === "cancel-arrange") return { seat, table: { ...table, arranger: null } };
  if (command.type === "mend-loose") return sight;
  const desk = { draft: table.draft, history: seat.history };
  const events = decideEdit(desk, command, me);
  if (!events.ok) return sight;
  if (events.value.length === 0 && (command.type === "undo" || command.type === "redo"))
    return { table, seat: { history: afterUnseenStep(seat.history, command.type) } };
  const { draft, history } = events.value.reduce(evolveDesk, desk);
  const flaws = draft.size === table.draft.size ? table.flaws : [];
  return { table: { ...table, draft, flaws }, seat: { history } };
}

// shared/src/traps/limits.ts
var MAX_BOARD_SIDE = 15;

// shared/src/activities/design/sketch.ts
var CANVAS = { rows: MAX_BOARD_SIDE, cols: MAX_BOARD_SIDE };
var SETTINGS = ["rows", "cols", "moves"];
var UNPAINTED = { value: "empty", by: null };
var CLEARING = { paintAt: ({ row, col }) => row === 0 && col === 0 ? "start" : "empty" };
function sizeOf({ settings }) {
  return { rows: settings.rows.value, cols: settings.cols.value };
}
function markAt(sketch, cell) {
  return sketch.cells[indexOf(CANVAS, cell)] ?? UNPAINTED;
}
function wishFor({ size, tiles, starts }) {
  return {
    ...size,
    paintAt(cell) {
      if (!isInside(size, cell)) return "empty";
      const index = indexOf(size, cell);
      return starts.includes(index) ? "start" : tiles[index] ?? "empty";
    }
  };
}
function wishToPaint({ cells, paint: paint2 }) {
  return { paintAt: (cell) => cells.some((one) => isSameCell(one, cell)) ? paint2 : null };
}
function stepFor(sketch, wish, by) {
  return {
    settings: SETTINGS.flatMap((key) => {
      const [before, value] = [sketch.settings[key], wish[key]];
      return value === void 0 || value === before.value ? [] : { key, before, after: { value, by } };
    }),
    cells: range(areaOf(CANVAS)).flatMap((key) => {
      const cell = cellAt(CANVAS, key);
      const [before, value] = [markAt(sketch, cell), wish.paintAt?.(cell)];
      return !value || value === before.value ? [] : { key, before, after: { value, by } };
    })
  };
}
function isEmptyStep({ settings, cells }) {
  return settings.length + cells.length === 0;
}
function withStep(sketch, step) {
  const [settings, cells] = [{ ...sketch.settings }, { ...sketch.cells }];
  for (const { key, after } of step.settings) settings[key] = after;
  for (const { key, after } of step.cells) cells[key] = after;
  return { settings, cells };
}

// shared/src/activities/design/undo.ts
import { dequal as dequal3 } from "dequal/lite";
function reverse2(sketch, step, by) {
  const cells = step.cells.filter(({ key, after }) => dequal3(markAt(sketch, cellAt(CANVAS, key)), after));
  const settings = step.settings.filter(({ key, after }) => dequal3(sketch.settings[key], after));
  const reversed = { cells: cells.map(swapped), settings: settings.map(swapped) };
  const hidden = friendsCellHidden(sketch, withStep(sketch, reversed), by);
  if (hidden) {
    const atSameSize = { ...reversed, settings: reversed.settings.filter(({ key }) => key === "moves") };
    return { step: atSameSize, block: { code: "would-hide-cell", cell: hidden } };
  }
  const touched = step.cells.find((change) => !cells.includes(change));
  if (touched)
    return { step: reversed, block: { code: "cell-changed-since", cell: cellAt(CANVAS, touched.key) } };
  const isWhole = settings.length === step.settings.length;
  return { step: reversed, block: isWhole ? null : { code: "setting-changed-since" } };
}
function swapped(change) {
  return { ...change, before: change.after, after: change.before };
}
function friendsCellHidden(now, afterwards, me) {
  return Object.entries(now.cells).filter(([, { value, by }]) => value !== "empty" && by !== null && by !== me).map(([key]) => cellAt(CANVAS, Number(key))).find((cell) => isInside(sizeOf(now), cell) && !isInside(sizeOf(afterwards), cell));
}

// shared/src/activities/design/edit.ts
function decideEdit2(desk, command, by) {
  if (command.type === "undo" || command.type === "redo") return decideTravel(desk, command, by);
  const step = stepFor(desk.sketch, wishOf(command), by);
  return accept(
    isEmptyStep(step) ? [] : [{ type: "edited", by, step, travel: null, stepId: command.stepId }]
  );
}
function wishOf(command) {
  switch (command.type) {
    case "paint":
      return wishToPaint(command);
    case "configure":
      return command;
    case "load":
      return { ...wishFor(command.board), moves: command.moves };
    case "clear":
      return CLEARING;
  }
}
function decideTravel(desk, command, by) {
  const travel = command.type;
  const last = stepToReverse(desk.history, command);
  if (!last.ok) return last;
  if (!last.value) return accept([]);
  const { step, block } = reverse2(desk.sketch, last.value, by);
  const wholly = isEmptyStep(step);
  const events = wholly ? [] : [{ type: "edited", by, step, travel }];
  return accept(block ? [...events, { type: "step-skipped", by, travel, block, wholly }] : events);
}
function evolveDesk2({ sketch, history }, event) {
  if (event.type === "step-skipped") {
    return { sketch, history: event.wholly ? afterSkip(history, event.travel) : history };
  }
  return { sketch: withStep(sketch, event.step), history: afterStep(history, event) };
}

// shared/src/activities/design/predict.ts
var predictDesign = (sight, command, me) => {
  const desk = { sketch: sight.table.sketch, history: sight.seat.history };
  const events = decideEdit2(desk, command, me);
  if (!events.ok) return sight;
  if (events.value.length === 0 && (command.type === "undo" || command.type === "redo"))
    return { ...sight, seat: { history: afterUnseenStep(desk.history, command.type) } };
  const { sketch, history } = events.value.reduce(evolveDesk2, desk);
  return { table: { ...sight.table, sketch }, seat: { history } };
};

// shared/src/activities/hunt/predict.ts
function predictHunt(sight, command) {
  const { table, seat } = sight;
  if (table.phase === "hunting") {
    if (command.type === "mark")
      return { table, seat: { ...seat, pending: [...seat.pending, command.line] } };
    if (command.type === "finish" && table.settings.mode === "own")
      return { table, seat: { ...seat, isFinished: true } };
  }
  if (table.phase !== "lobby") return sight;
  if (command.type === "configure") {
    return { seat, table: { ...table, settings: { ...table.settings, ...command.settings } } };
  }
  if (command.type === "choose" && command.source.kind === "theme") {
    const { language, theme } = command.source;
    const chosen = table.themes?.[language].find(({ id }) => id === theme);
    if (!chosen) return sight;
    return {
      seat,
      table: { ...table, source: { kind: "theme", theme: chosen.id, title: chosen.title, hasClues: true } }
    };
  }
  return command.type === "begin" ? { seat, table: { ...table, phase: "arranging" } } : sight;
}

// shared/src/traps/board.ts
var ITEM_POINTS = 10;
var TRAP_POINTS = -10;
function destination(board, from, move) {
  const { cols } = board.size;
  const col = from % cols;
  if (move === "L" && col === 0 || move === "R" && col === cols - 1) return null;
  const to = from + (move === "U" ? -cols : move === "D" ? cols : move === "L" ? -1 : 1);
  return to < 0 || to >= board.tiles.length || board.tiles[to] === "wall" ? null : to;
}
function withTile(board, cells, tile) {
  return { ...board, tiles: board.tiles.map((old, cell) => cells.includes(cell) ? tile : old) };
}

// shared/src/activities/race/step.ts
function judgeStep(board, items, at, { from, move }) {
  if (from !== at) return refuse({ code: "wrong-cell" });
  const to = destination(board, at, move);
  if (to === null) return refuse({ code: "blocked" });
  if (items.includes(to)) return accept({ to, outcome: "item", points: ITEM_POINTS });
  if (board.tiles[to] === "trap") return accept({ to, outcome: "trap", points: TRAP_POINTS });
  return accept({ to, outcome: null, points: 0 });
}

// shared/src/activities/race/predict.ts
function predictRace(sight, command, me) {
  const { table, seat } = sight;
  if (command.type === "configure" && table.phase === "lobby") {
    return { seat, table: { ...table, settings: { ...table.settings, ...command.settings } } };
  }
  const { own } = seat;
  const { mode } = table.settings;
  if (table.phase !== "racing" || own?.member !== me) return sight;
  if (mode === "plan") {
    return command.type === "plan" ? withOwn(sight, { ...own, plan: command.text, isFinished: command.ready }) : sight;
  }
  if (own.isFinished) return sight;
  if (command.type === "step") return predictStep(sight, own, command);
  if (command.type === "finish" && mode !== "scramble") return withOwn(sight, { ...own, isFinished: true });
  if (command.type !== "flag" || mode !== "fog") return sight;
  const others = own.flags.filter((cell) => cell !== command.cell);
  return withOwn(sight, { ...own, flags: command.flagged ? [...others, command.cell] : others });
}
function knownBoard(board, own) {
  const traps = own?.survey?.traps ?? [];
  return traps.length === 0 ? board : withTile(board, traps, "trap");
}
function predictStep(sight, own, command) {
  const { table, seat } = sight;
  if (!table.course) return sight;
  const step = judgeStep(knownBoard(table.course.board, own), own.items ?? table.items, own.at, command);
  if (!step.ok) return sight;
  const { to, points } = step.value;
  const items = own.items?.filter((cell) => cell !== to) ?? null;
  const moves = own.moves + 1;
  return withOwn(
    // Where a Scramble item comes back is the server's to say.
    { seat, table: { ...table, items: table.items.filter((cell) => cell !== to) } },
    {
      ...own,
      at: to,
      score: own.score + points,
      moves,
      items,
      route: items ? own.route + command.move : "",
      isFinished: moves === table.course.budget || items?.length === 0
    }
  );
}
function withOwn({ table, seat }, own) {
  const { member, at, score, moves, isFinished } = own;
  const racers = table.racers.map(
    (racer) => racer.member === member ? { member, at: racer.at === null ? null : at, score, moves, isFinished } : racer
  );
  return { table: { ...table, racers }, seat: { ...seat, own } };
}

// shared/src/activities/predictors.ts
var PREDICTORS = {
  build: { predict: predictBuild },
  hunt: { predict: predictHunt },
  race: { predict: predictRace },
  class: { predict: (sight) => sight },
  design: { predict: predictDesign }
};
function predictorOf(name) {
  return PREDICTORS[name];
}

// shared/src/sync/predict.ts
function predictView(view, command) {
  const { room, table, seat } = view;
  if (command.type === "teach") return predictTeaching(view, command.command);
  if (command.type === "set-profile") {
    const { name, ...look } = command.profile;
    const profile = name === void 0 || seat.classroom?.kind === "pupil" ? look : { ...look, name };
    return { ...view, room: { ...room, members: updateAt(room.members, seat.member, profile) } };
  }
  const role = room.members[seat.member]?.role;
  if (command.type === "set-lock" && role === "host")
    return { ...view, room: { ...room, locked: command.locked } };
  if (command.type !== "play" || command.round !== table.round || role === "spectator") return view;
  try {
    const sight = { table: table.view, seat: seat.view };
    const predicted = predictorOf(table.activity).predict(
      sight,
      command.command,
      seat.member
    );
    return { room, table: { ...table, view: predicted.table }, seat: { ...seat, view: predicted.seat } };
  } catch {
    return view;
  }
}
function predictTeaching(view, command) {
  const { room, seat } = view;
  if (!room.classroom || seat.classroom?.kind !== "host") return view;
  if (command.type === "set-lesson") {
    const lesson = { ...seat.classroom.lesson, ...command.lesson };
    return { ...view, seat: { ...seat, classroom: { ...seat.classroom, lesson } } };
  }
  if (command.type !== "configure") return view;
  const settings = { ...room.classroom.settings, ...command.settings };
  return { ...view, room: { ...room, classroom: { ...room.classroom, settings } } };
}

// shared/src/sync/server-time.ts
var CLOCK_JUMP_MS = 2e3;
var ServerTime = class {
  #clock;
  #lead = null;
  constructor(clock2) {
    this.#clock = clock2;
  }
  observe(serverNow) {
    const lead = serverNow - this.#clock.now();
    if (this.#lead === null || lead > this.#lead || lead < this.#lead - CLOCK_JUMP_MS) this.#lead = lead;
  }
  now() {
    return this.#clock.now() + (this.#lead ?? 0);
  }
};

// shared/src/sync/session.ts
var FIRST_RETRY_MS = 250;
var LONGEST_RETRY_MS = 1200;
var TOO_FAST_RETRY_MS = 3e3;
var ANSWER_PATIENCE_MS = 2500;
var WELCOME_PATIENCE_MS = 2e4;
var PRESENCE_INTERVAL_MS = 50;
var Session = class {
  /** Null until the first welcome. */
  view = null;
  /** The view without prediction. */
  confirmed = null;
  /** Why the server turned this seat away, if it has. */
  denial = null;
  /** Why the server last hung up, if it said, until the session is back. */
  trouble = null;
  /** Names the pages that the server gives out. */
  build = null;
  /** How far the table's worker job has come, from 0 to 1. */
  progress = 0;
  #options;
  #serverTime;
  #listeners = /* @__PURE__ */ new Set();
  #presence = /* @__PURE__ */ new Map();
  #pending;
  #lastNumber = 0;
  #link = null;
  #isWelcomed = false;
  #isClosed = false;
  #failures = 0;
  /** Each one doubles the patience, so that a slow network isn't taken for a dead server for ever. */
  #silences = 0;
  #cancelTimer = null;
  #ownPresence = null;
  #isPresenceDue = false;
  constructor(options) {
    this.#options = options;
    this.#serverTime = new ServerTime(options.clock);
    this.#pending = options.outbox?.load() ?? [];
    this.#connect();
  }
  get status() {
    if (this.#isClosed) return "closed";
    if (!this.#isWelcomed) return this.confirmed || this.#failures > 0 ? "reconnecting" : "connecting";
    return this.#pending.length > 0 ? "saving" : "saved";
  }
  get pendingCount() {
    return this.#pending.length;
  }
  /** The other members' cursors and drags in this round. */
  get presence() {
    return [...this.#presence.values()].filter(
      ({ round, value }) => round === this.view?.table.round && value !== null
    );
  }
  /** The time on the table's clock, which deadlines in the view are given in. */
  now() {
    return this.#serverTime.now() - (this.view?.table.clockOffset ?? 0);
  }
  /** Returns a way to stop listening. */
  on(listeners) {
    this.#listeners.add(listeners);
    return () => this.#listeners.delete(listeners);
  }
  send(command) {
    if (this.#isClosed) return;
    const pending = { stream: this.#options.stream, number: this.#lastNumber + 1, command };
    if (isTooLarge(pending)) return this.#tell((to) => to.refused?.({ code: "command-too-large" }, command));
    this.#lastNumber = pending.number;
    this.#pending.push(pending);
    this.#options.outbox?.add(pending);
    this.view &&= predictView(this.view, command);
    if (this.#isWelcomed) this.#link?.send("command", pending);
    if (this.#isWelcomed && this.#pending.length === 1) this.#awaitAnswer();
    this.#tell((to) => to.change?.());
  }
  /** Sends a command to the round on screen. */
  play(command) {
    this.send({ type: "play", round: this.#round(), command });
  }
  /** Starts a new round, or goes back to a shelved draft. */
  start(activity, setup) {
    this.send({ type: "start", after: this.#round(), activity, setup });
  }
  /** Sends a command that only a class's host may give. */
  teach(command) {
    this.send({ type: "teach", command });
  }
  /** Shows the table a cursor or a drag; null takes it away. Only the latest is sent. */
  share(presence) {
    this.#ownPresence = presence;
    if (this.#isPresenceDue) return;
    this.#isPresenceDue = true;
    this.#options.clock.after(PRESENCE_INTERVAL_MS, () => {
      this.#isPresenceDue = false;
      if (this.#isWelcomed) this.#link?.send("presence", { round: this.#round(), value: this.#ownPresence });
    });
  }
  /** Drops the connection and makes a new one now: for when the device wakes, or changes network. */
  reconnect() {
    if (this.#isClosed) return;
    this.#hangUp();
    this.#connect();
    this.#tell((to) => to.change?.());
  }
  close() {
    this.#isClosed = true;
    this.#hangUp();
    this.#tell((to) => to.change?.());
  }
  #round() {
    if (!this.view) throw new Error("The session has no view yet: wait for its first change.");
    return this.view.table.round;
  }
  #connect() {
    const { seat, mustExist = false, sponsor, stream, transport, clock: clock2 } = this.#options;
    const streams = [.../* @__PURE__ */ new Set([stream, ...this.#pending.map((pending) => pending.stream)])];
    const whileCurrent = (handle) => (message) => {
      if (this.#link === link) handle(message);
    };
    const listeners = {
      welcome: whileCurrent((welcome) => this.#onWelcome(welcome)),
      frame: whileCurrent((frame) => this.#onFrame(frame)),
      presence: whileCurrent((presence) => {
        this.#presence.set(presence.member, presence);
        this.#tell((to) => to.presence?.());
      }),
      progress: whileCurrent((progress) => {
        this.progress = progress;
        this.#tell((to) => to.presence?.());
      }),
      denied: whileCurrent((denial) => {
        this.denial = denial;
        this.close();
      }),
      trouble: whileCurrent((trouble) => {
        this.trouble = trouble;
        this.#retryLater(trouble.code === "too-fast" ? TOO_FAST_RETRY_MS : 0);
      }),
      closed: () => whileCurrent(() => this.#retryLater())(null)
    };
    const link = transport(
      { seat, mustExist, ...sponsor && { sponsor }, streams: streams.slice(0, MAX_STREAMS) },
      listeners
    );
    this.#link = link;
    this.#cancelTimer = clock2.after(WELCOME_PATIENCE_MS, () => this.#retryLater());
  }
  #hangUp() {
    const link = this.#link;
    this.#link = null;
    this.#isWelcomed = false;
    this.#cancelTimer?.();
    link?.close();
  }
  /** Restarts the wait for a frame, if one is owed. */
  #awaitAnswer() {
    this.#cancelTimer?.();
    if (this.#pending.length === 0) return;
    const patience = Math.min(ANSWER_PATIENCE_MS * 2 ** this.#silences, WELCOME_PATIENCE_MS);
    this.#cancelTimer = this.#options.clock.after(patience, () => {
      this.#silences++;
      this.reconnect();
    });
  }
  #retryLater(atLeast = 0) {
    this.#hangUp();
    const wait = Math.max(atLeast, Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS));
    const spread = 0.5 + this.#options.random.fraction() / 2;
    this.#cancelTimer = this.#options.clock.after(wait * spread, () => this.#connect());
    this.#tell((to) => to.change?.());
  }
  #onWelcome(welcome) {
    this.#failures = 0;
    this.trouble = null;
    this.build = welcome.build;
    this.#presence.clear();
    for (const presence of welcome.presence) this.#presence.set(presence.member, presence);
    for (const pending of this.#pending)
      if (!isAnswered(pending, welcome)) this.#link?.send("command", pending);
    this.#isWelcomed = true;
    this.#confirm(welcome.view, welcome);
    if (this.#ownPresence !== null) this.share(this.#ownPresence);
    this.#tell((to) => to.presence?.());
  }
  #onFrame(frame) {
    if (!this.confirmed) return;
    if (frame.acks) this.#silences = 0;
    this.#confirm(applyPatch(this.confirmed, frame.patch), frame);
    for (const cue of frame.cues ?? []) this.#tell((to) => to.cue?.(cue));
  }
  #confirm(confirmed, report) {
    this.#serverTime.observe(report.now);
    const answered = this.#pending.filter((pending) => isAnswered(pending, report));
    if (answered.length > 0) this.#pending = this.#pending.filter((pending) => !isAnswered(pending, report));
    this.#awaitAnswer();
    for (const pending of answered) this.#options.outbox?.remove(pending);
    this.confirmed = confirmed;
    this.view = this.#pending.reduce((view, { command }) => predictView(view, command), confirmed);
    this.#tell((to) => to.change?.());
    for (const { stream, number, refusal } of report.refused ?? []) {
      const pending = answered.find((one) => one.stream === stream && one.number === number);
      if (pending) this.#tell((to) => to.refused?.(refusal, pending.command));
    }
  }
  #tell(tell) {
    for (const listener of [...this.#listeners]) tell(listener);
  }
};
function isAnswered({ stream, number }, { acks = [] }) {
  return acks.some((ack) => ack.stream === stream && ack.number >= number);
}
function isTooLarge(pending) {
  const json = JSON.stringify(pending);
  if (json.length < MAX_MESSAGE_BYTES / 4) return false;
  const bytes = json.length + 2 * json.replace(/[ -~]+/g, "").length;
  return bytes > MAX_MESSAGE_BYTES - 1024;
}

// client/src/headless/http.ts
async function post(url, body, read = (response) => response.json()) {
  const isFile = body instanceof Blob;
  try {
    const response = await fetch(url, {
      method: "POST",
      headers: { "Content-Type": isFile ? "application/octet-stream" : "application/json" },
      body: isFile ? body : JSON.stringify(body)
    });
    if (response.ok) return accept(await read(response));
    const { refusal } = await response.json();
    return refuse(refusal ?? { code: "server-error" });
  } catch {
    return refuse({ code: "unreachable" });
  }
}

// client/src/headless/secret.ts
function newSecret(bytes = 18) {
  const random = String.fromCharCode(...crypto.getRandomValues(new Uint8Array(bytes)));
  return btoa(random).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

// client/src/headless/socket-transport.ts
import { io } from "socket.io-client";
var FIRST_PATIENCE_MS = 5e3;
var LONGEST_PATIENCE_MS = 12e3;
var QUICK_TRIES = 6;
var QUICK_PATIENCE_MS = 1500;
function socketTransport(base, code) {
  const { origin, pathname } = new URL("socket.io/", base);
  let isPollingFirst = false;
  let patience = FIRST_PATIENCE_MS;
  let quickTries = 0;
  return (hello, { closed, ...listeners }) => {
    const isQuick = quickTries-- > 0;
    const socket = io(origin, {
      path: pathname,
      query: { room: code },
      auth: hello,
      transports: isPollingFirst && !isQuick ? ["polling", "websocket"] : ["websocket", "polling"],
      tryAllTransports: !isQuick,
      timeout: isQuick ? QUICK_PATIENCE_MS : patience,
      reconnection: false,
      forceNew: true
    });
    for (const [name, listener] of Object.entries(listeners)) socket.on(name, listener);
    socket.on("connect", () => {
      const { engine } = socket.io;
      const trustWebSocket = () => void (quickTries = QUICK_TRIES);
      patience = FIRST_PATIENCE_MS;
      if (engine.transport.name === "websocket") trustWebSocket();
      else engine.once("upgrade", trustWebSocket);
    });
    socket.on("disconnect", closed);
    socket.on("connect_error", (error) => {
      if (error.message === "timeout" && !isQuick) {
        isPollingFirst = !isPollingFirst;
        patience = Math.min(2 * patience, LONGEST_PATIENCE_MS);
      }
      closed();
    });
    return {
      send: (name, message) => void socket.emit(name, message),
      close: () => void socket.disconnect()
    };
  };
}

// shared/src/room/view.ts
function isShowing(view, activity) {
  return view.table.activity === activity;
}

// client/src/headless/index.ts
var clock = {
  now: () => Date.now(),
  after(milliseconds, action) {
    const timeout = setTimeout(action, milliseconds);
    return () => clearTimeout(timeout);
  }
};
function asBase(url) {
  return url.replace(/\/?$/, "/");
}
function createRoom(url, activity, setup, { password } = {}) {
  return foundRoom(url, "api/rooms", { activity, setup, password });
}
function publishPuzzle(url, draft, { password } = {}) {
  return post(new URL("api/puzzles", asBase(url)), { draft: bareDraft(draft), password });
}
function visitPuzzle(url, id) {
  return foundRoom(url, `api/puzzles/${encodeURIComponent(id)}/rooms`, {});
}
async function foundRoom(url, path, body) {
  const seat = newSecret();
  const made = await post(new URL(path, asBase(url)), { ...body, seat });
  return made.ok ? accept({ url, code: made.value.code, seat }) : made;
}
function joinRoom({ url, code, seat = newSecret() }, options = {}) {
  const stream = newSecret(9);
  const transport = socketTransport(asBase(url), code);
  return new Session({ ...options, seat, stream, transport, clock, random: { fraction: Math.random } });
}
function until(session, condition) {
  return new Promise((resolve, reject) => {
    const check = () => {
      const isMet = Boolean(condition(session));
      if (!isMet && session.status !== "closed") return;
      stop();
      if (isMet) resolve();
      else reject(new Error(`The session has closed${session.denial ? `: ${session.denial.code}` : ""}.`));
    };
    const stop = session.on({ change: check, presence: check });
    check();
  });
}
export {
  Session,
  createRoom,
  isShowing,
  joinRoom,
  newSecret,
  publishPuzzle,
  until,
  visitPuzzle
};
