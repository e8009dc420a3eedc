// Sets a deck for paper, as cards to cut out or as a word list, under the controls for printing it.
//
// The page lays this over the game, since a phone prints neither a frame nor a blocked pop-up. The desktop puts it
// whole into a page of its own, so it imports nothing.

/**
 * @typedef {"a" | "b"} Side
 * @typedef {{ picture?: number, text?: string }} Card With neither, it is a clip alone.
 * @typedef {{ title: string, pairs: Record<Side, Card>[], pictures: string[], languages?: Partial<Record<Side, string>> }} Deck
 * @typedef {{ deck: Deck, hasTwoBacks: boolean, language: string, words: [string, string][] }} Job
 * @typedef {{ index: number, side: Side }} Place A card, by its pair's index in the deck.
 * @typedef {{ side: number, columns: number, rows: number }} Grid
 */

/** Lengths are in millimetres. @type {Record<string, [number, number]>} */
const PAPERS = { A4: [210, 297], Letter: [215.9, 279.4] };
const LETTER_REGIONS = "419 BZ CA CL CO CR DO GT MX NI PA PH PR SV US VE".split(" ");

/** Both fit either paper inside the margins that a phone insists on. @type {Record<string, Grid>} */
const GRIDS = { large: { side: 56, columns: 3, rows: 4 }, small: { side: 44, columns: 4, rows: 5 } };

/** The room for cut marks around a grid. */
const RIM = 7;
const BLEED = 3;
/** A back's pattern repeats at this distance. It divides each card's side, so all backs are alike. */
const PITCH = 4;

/** @type {Side[]} */
const SIDES = ["a", "b"];

/** The colour and the emblem of each back, as in the game. */
const BACKS = {
  a: ["#2f66c4", "M-6-6a6 6 0 119.5 5C1 .7 0 1.5 0 4M0 11v.1"],
  b: ["#cf5a2b", "M0-12V3M0 11v.1"],
  both: ["#5a49d1", "M-9-5H9l-5-5M9 5H-9l5 5"],
};
const LOUDSPEAKER = "M3.5 9.5h3.5l5-4.5v14l-5-4.5H3.5zM15.5 9a4 4 0 010 6M18.3 6.2a8 8 0 010 11.6";

/** A side whose texts all fit one line at one of these sizes, in points, gets that size. */
const LARGE_SIZES = [72, 54, 40, 32];

/** Any other text takes the first of these that fits. The style sheet says what each way of breaking allows. */
const FITS = Object.entries({ words: [26, 22, 19, 16, 14], syllables: [14, 12, 10, 9, 8, 7], anywhere: [9, 7, 6, 5, 4] })
  .flatMap(([breaks, sizes]) => sizes.map((size) => ({ breaks, size })));

/** What was last chosen in this visit. @type {Record<string, string>} */
const chosen = { what: "cards", size: "large", sides: "both", paper: usualPaper() };

function usualPaper() {
  try {
    return LETTER_REGIONS.includes(new Intl.Locale(navigator.language).maximize().region ?? "") ? "Letter" : "A4";
  } catch {
    // Some systems report a tag that is not well formed.
    return "A4";
  }
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children A string becomes text, never markup.
 */
function make(tag, properties, children = []) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/**
 * A drawing is an image, because browsers leave backgrounds out of a print.
 * @param {string} className
 * @param {string} viewBox
 * @param {string} shapes
 */
function drawing(className, viewBox, shapes) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}" fill="none" stroke-linecap="round" stroke-linejoin="round">${shapes}</svg>`;
  return make("img", { className, alt: "", src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
}

/** @param {number} count @param {(index: number) => string} part */
const repeat = (count, part) => Array.from({ length: count }, (_, index) => part(index)).join("");

/** @param {Grid} grid */
const gridBox = ({ side, columns, rows }) => `${-RIM} ${-RIM} ${columns * side + 2 * RIM} ${rows * side + 2 * RIM}`;

/**
 * The backs have no frames, and their pattern runs on past each cut, so a printer that is a little off marks no card.
 * @param {Grid} grid
 * @param {number} cards How many the page has.
 * @param {keyof typeof BACKS} kind
 */
function backs(grid, cards, kind) {
  const { side, columns, rows } = grid;
  const [[colour, emblem], end] = [BACKS[kind], rows * side + 2 * PITCH];
  const dots = repeat(end / PITCH, (line) => `M${-PITCH / 2} ${(line - 0.5) * PITCH}h${end}`);
  const rising = repeat((2 * end) / PITCH, (line) => `M${line * PITCH} ${-PITCH}l${-end} ${end}`);
  const falling = repeat((2 * end) / PITCH, (line) => `M${line * PITCH - end} ${-PITCH}l${end} ${end}`);
  const pattern = {
    a: `d="${dots}" stroke-width="1" stroke-dasharray="0 ${PITCH}"`,
    b: `d="${rising}" stroke-width=".2"`,
    both: `d="${rising}${falling}" stroke-width=".12"`,
  }[kind];
  // Turning a sheet over swaps its left and its right.
  /** @param {(x: number, y: number) => string} part */
  const each = (part) => repeat(cards, (at) => part((columns - 1 - (at % columns)) * side, Math.floor(at / columns) * side));
  const whole = side + 2 * BLEED;
  const covered = each((x, y) => `M${x - BLEED} ${y - BLEED}h${whole}v${whole}h${-whole}z`);
  const emblems = each(
    (x, y) => `<g transform="translate(${x + side / 2} ${y + side / 2}) scale(${side / 110})">
      <circle r="22" fill="white" stroke-width="1.5"/><path d="${emblem}" stroke-width="3.6"/></g>`,
  );
  const shapes = `<clipPath id="cards"><path d="${covered}"/></clipPath>
    <g stroke="${colour}"><path clip-path="url(#cards)" ${pattern}/>${emblems}</g>`;
  return drawing("overlay", gridBox(grid), shapes);
}

/**
 * @param {Grid} grid
 * @param {number} cards How many the page has.
 */
function cutMarks(grid, cards) {
  const { side, columns } = grid;
  const [across, down] = [Math.min(cards, columns), Math.ceil(cards / columns)];
  const mark = RIM - 2;
  const upright = repeat(across + 1, (at) => `M${at * side} ${-RIM}v${mark}M${at * side} ${down * side + RIM}v${-mark}`);
  const level = repeat(down + 1, (at) => `M${-RIM} ${at * side}h${mark}M${across * side + RIM} ${at * side}h${-mark}`);
  return drawing("overlay", gridBox(grid), `<path d="${upright}${level}" stroke="black" stroke-width=".2"/>`);
}

/**
 * What stands for a card on paper. A clip alone gets its pair's number, by which the deck's page plays it.
 * @param {Deck} deck
 * @param {Place} place
 * @param {boolean} isDescribed Whether a picture comes with its description.
 */
function content(deck, { index, side }, isDescribed) {
  const { picture, text = "" } = deck.pairs[index][side];
  if (picture === undefined && !text) {
    const loudspeaker = drawing("clip", "0 0 24 24", `<path d="${LOUDSPEAKER}" stroke="black" stroke-width="1.2"/>`);
    return [loudspeaker, make("b", {}, [String(index + 1)])];
  }
  // An empty tag keeps the page's own language from hyphenating the text.
  const words = make("p", { dir: "auto", lang: deck.languages?.[side] ?? "" }, [text]);
  if (picture === undefined) return [words];
  const photo = make("img", { className: "photo", alt: text, src: `data:image/jpeg;base64,${deck.pictures[picture]}` });
  return isDescribed && text ? [photo, words] : [photo];
}

/**
 * Each front page is followed by its backs. Questions and answers get sheets of their own, so that two different
 * backs never meet at a cut.
 * @param {Job} job
 * @param {Grid} grid
 */
function cardPages({ deck, hasTwoBacks }, grid) {
  const [hasBacks, perPage] = [chosen.sides === "both", grid.columns * grid.rows];
  const all = deck.pairs.flatMap((_, index) => SIDES.map((side) => ({ index, side })));
  const piles = hasBacks && hasTwoBacks ? SIDES.map((side) => all.filter((it) => it.side === side)) : [all];
  /** @param {HTMLElement[]} parts */
  const page = (parts) => make("section", { className: "page" }, [make("div", { className: "grid" }, parts)]);
  const pages = [];
  for (const pile of piles) {
    for (let first = 0; first < pile.length; first += perPage) {
      const places = pile.slice(first, first + perPage);
      const fronts = places.map((it) => make("div", { className: `card ${it.side}` }, content(deck, it, false)));
      pages.push(page([...fronts, cutMarks(grid, places.length)]));
      if (hasBacks) pages.push(page([backs(grid, places.length, hasTwoBacks ? pile[0].side : "both")]));
    }
  }
  return pages;
}

/** @param {Deck} deck */
function wordList(deck) {
  const rows = deck.pairs.map(({ a, b }, index) => {
    const sides = a.picture === b.picture && a.text === b.text ? SIDES.slice(0, 1) : SIDES;
    const cell = (/** @type {Side} */ side) =>
      make("td", { colSpan: 2 / sides.length }, [make("div", {}, content(deck, { index, side }, true))]);
    return make("tr", {}, [make("th", { scope: "row" }, [String(index + 1)]), ...sides.map(cell)]);
  });
  const columns = make("colgroup", {}, [make("col", {}), make("col", { span: 2 })]);
  const table = make("table", {}, [columns, make("tbody", {}, rows)]);
  return make("section", { className: "list" }, [make("h2", { dir: "auto" }, [deck.title]), table]);
}

/**
 * Each size is tried on all texts at once, so the number of layouts does not grow with the deck.
 * @param {HTMLElement[]} texts
 */
function fit(texts) {
  /** @param {string} breaks @param {number} size */
  const tooLargeAt = (breaks, size) => {
    for (const text of texts) [text.className, text.style.fontSize] = [breaks, `${size}pt`];
    const room = texts[0]?.parentElement?.clientHeight ?? 0;
    return texts.filter((text) => text.scrollWidth > text.clientWidth || text.offsetHeight > 0.88 * room);
  };
  if (LARGE_SIZES.some((size) => tooLargeAt("never", size).length === 0)) return;
  for (const { breaks, size } of FITS) texts = tooLargeAt(breaks, size);
}

/**
 * The grid lies in the middle of the paper, so its back lies behind it. The empty boxes in the margins take the
 * place of the browser's own, which would print the deck's link.
 * @param {Grid} grid
 */
function paperRules({ side, columns, rows }) {
  const [width, height] = PAPERS[chosen.paper];
  const above = (height - rows * side) / 2 - RIM;
  // The lower margin is a little smaller, so that rounding cannot spill a sheet onto a second page.
  const margin = chosen.what === "cards" ? `${above}mm 8mm ${above - 2}mm` : "18mm";
  return `@page { size: ${chosen.paper}; margin: ${margin}; @top-center { content: "" } @bottom-center { content: "" } }
    #sheet { --width: ${width}mm; --height: ${height}mm; --side: ${side}mm; --columns: ${columns}; --rows: ${rows};
      --rim: ${RIM}mm }`;
}

/**
 * @param {string} name
 * @param {string[]} values
 * @param {Record<string, string>} words A paper's name needs no translation.
 */
function choice(name, values, words) {
  const option = (/** @type {string} */ value) => {
    const input = make("input", { type: "radio", name, value, checked: chosen[name] === value });
    return make("label", {}, [input, make("span", {}, [words[value] ?? value])]);
  };
  const group = make("fieldset", { name }, values.map(option));
  group.setAttribute("aria-label", words[name]);
  return group;
}

/**
 * Shows the sheet in place of all else in the document.
 * @param {Job} job
 * @param {string} style The text of `print.css`. A content security policy lets rules be added to a style sheet.
 * @param {AbortSignal} [unwanted] With this, the sheet can be closed, and has a button for that.
 * @returns {Promise<void>} It resolves once the sheet has been closed.
 */
export function openSheet(job, style, unwanted) {
  const [deck, words] = [job.deck, Object.fromEntries(job.words)];
  const [rules, titleBefore, focusBefore] = [document.styleSheets[0], document.title, document.activeElement];
  const firstRule = rules.cssRules.length;
  const print = make("button", { type: "button", className: "print", onclick: () => window.print() }, [words.print]);
  const close = make("button", { type: "button", hidden: !unwanted }, [words.close]);
  const [hint, pages] = [make("p", {}), make("div", { className: "pages" })];
  const forCards = [choice("size", Object.keys(GRIDS), words), choice("sides", ["both", "fronts"], words)];
  const top = make("div", {}, [make("h1", { dir: "auto" }, [deck.title]), close, print]);
  const choices = [choice("what", ["cards", "list"], words), choice("paper", Object.keys(PAPERS), words), ...forCards];
  const controls = make("form", {}, [top, ...choices, hint]);
  const sheet = make("main", { id: "sheet", lang: job.language, tabIndex: -1 }, [controls, pages]);

  const removeRules = () => {
    while (rules.cssRules.length > firstRule) rules.deleteRule(firstRule);
  };
  const scale = () => {
    const pixels = (PAPERS[chosen.paper][0] * 96) / 25.4;
    const room = sheet.clientWidth < 700 ? sheet.clientWidth - 24 : Math.min((sheet.clientWidth - 48) / 2, 520);
    sheet.style.setProperty("--scale", String(room / pixels));
  };
  const draw = () => {
    const [grid, isList] = [GRIDS[chosen.size], chosen.what === "list"];
    removeRules();
    rules.insertRule(`@media all { ${style} ${paperRules(grid)} }`, firstRule);
    pages.replaceChildren(...(isList ? [wordList(deck)] : cardPages(job, grid)));
    for (const group of forCards) group.hidden = isList;
    hint.textContent = isList ? "" : words[`${chosen.sides}-hint`];
    for (const side of SIDES) fit([.../** @type {NodeListOf<HTMLElement>} */ (pages.querySelectorAll(`.${side} p`))]);
    scale();
  };
  controls.onchange = ({ target }) => {
    const { name, value } = /** @type {HTMLInputElement} */ (target);
    chosen[name] = value;
    draw();
  };
  controls.onsubmit = (event) => event.preventDefault();
  // The game listens on the document, and would swallow this input.
  for (const name of ["pointerdown", "pointerup", "pointermove", "mousedown", "touchend", "wheel", "keydown"]) {
    sheet.addEventListener(name, (event) => event.stopPropagation(), { passive: true });
  }
  addEventListener("resize", scale);
  // A browser names a PDF after the title.
  document.title = deck.title;
  document.body.append(sheet);
  draw();
  print.focus();

  return new Promise((resolve) => {
    const leave = () => {
      if (!sheet.isConnected) return;
      sheet.remove();
      removeRules();
      removeEventListener("resize", scale);
      document.title = titleBefore;
      if (focusBefore instanceof HTMLElement) focusBefore.focus();
      resolve();
    };
    close.onclick = leave;
    unwanted?.addEventListener("abort", leave);
    sheet.addEventListener("keydown", ({ key }) => key === "Escape" && unwanted && leave());
  });
}
