/** The composing page: it joins a game's editor to the setter's work and to its verdict. */

import { announce } from "../../static/js/announcer.js";
import { enable, find, onAction, singly } from "../../static/js/dom.js";
import { phrase } from "../../static/js/phrases.js";
import { Status } from "../../static/js/status.js";
import { Examiner, refusal } from "./examiner.js";
import { Findings } from "./findings.js";
import { Keeper } from "./keeper.js";
import { returnToBoard } from "./scrolling.js";
import { Sharing } from "./sharing.js";
import { isSame, Work } from "./work.js";

/** @import { CreateEditor, Proved, Repair, Shown } from "./contract.js" */
/** @import { Step, Version } from "./work.js" */

const BYLINE = /** @type {const} */ (["title", "author"]);

/** @param {CreateEditor} createEditor */
export function startComposing(createEditor) {
  new ComposingPage(createEditor).start();
}

class ComposingPage {
  #page = find(document, "#composing");
  #status = new Status(find(this.#page, "#status"));
  #examiner = new Examiner(this.#page.dataset.game ?? "", this.#status);
  #keeper = new Keeper(this.#page.dataset.game ?? "", this.#page.dataset.address ?? "");
  #sharing = new Sharing(this.#page, this.#status, {
    draftLink: () => this.#keeper.addressOf(this.#work.present),
    tell: (news) => this.#findings.tell(news),
  });
  #findings = new Findings(this.#page, this.#status, {
    show: (shown, repair) => this.#show(shown, repair),
    findRepairs: () => this.#findRepairs(),
    take: (repair) => this.#take(repair),
  });
  #editor;
  #example;
  #work;
  /** @type {Proved | null} */
  #puzzle = null;
  /** Whether the editor holds a repair in place of the draft. */
  #isPreviewing = false;
  /** Rises with each draft, so that no answer is shown against a later one. */
  #judging = 0;

  /** @param {CreateEditor} createEditor */
  constructor(createEditor) {
    this.#editor = createEditor(this.#page, () => this.#edited(), this.#status);
    this.#editor.load(this.#editor.example);
    this.#example = { draft: this.#editor.read(), title: "", author: "" };
    this.#work = this.#savedWork() ?? new Work(this.#example);
  }

  start() {
    const [page, editor] = [this.#page, this.#editor];
    onAction(page, "undo-edit", () => this.#travel("past"));
    onAction(page, "redo-edit", () => this.#travel("future"));
    onAction(page, "clear-draft", () => this.#startFrom(editor.blank));
    onAction(page, "example", () => this.#startFrom(editor.example));
    onAction(
      page,
      "earlier-draft",
      singly(() => this.#bringBack()),
    );
    for (const name of BYLINE) {
      this.#field(name).addEventListener("input", () => {
        this.#work.present = { ...this.#work.present, [name]: this.#field(name).value };
        this.#sharing.update(this.#puzzle, this.#work.present);
        this.#keep();
      });
    }
    const [tabs, tab] = [find(page, ".tabs"), find(page, ".tabs [aria-current]")];
    tabs.scrollLeft = tab.getBoundingClientRect().right - tabs.getBoundingClientRect().right;
    // A long message scrolls, which a keyboard must be able to do.
    find(page, "#status .status-text").tabIndex = 0;
    addEventListener("keydown", (event) => this.#shortcut(event));
    addEventListener("hashchange", () => this.#open(this.#keeper.linked));
    const { linked, fault } = page.dataset;
    this.#open(linked ? JSON.parse(linked) : this.#keeper.linked, fault);
  }

  /** @param {"title" | "author"} name */
  #field(name) {
    return find(this.#page, `#sharing [name="${name}"]`, HTMLInputElement);
  }

  #savedWork() {
    const usable = this.#keeper.copies.map((copy) =>
      Work.from(copy, (each) => this.#checked(each)),
    );
    return usable.find(Boolean);
  }

  /**
   * The version as the editor and the fields would give it. This leaves its draft on the board.
   * @param {any} version Anything.
   * @returns {Version | null}
   */
  #checked(version) {
    if (!version?.draft) return null;
    try {
      this.#editor.load(version.draft);
    } catch {
      return null;
    }
    const [title, author] = BYLINE.map((name) => {
      const text = typeof version[name] === "string" ? version[name] : "";
      return [...text.replace(/[\r\n]+/g, " ")].slice(0, this.#field(name).maxLength).join("");
    });
    return { draft: this.#editor.read(), title, author };
  }

  /** @param {unknown} linked A version from the address, if it has one. @param {string} [fault] */
  #open(linked, fault = "") {
    const [work, version] = [this.#work, this.#checked(linked)];
    let news = fault;
    if (!version && linked !== undefined)
      news = phrase("The link’s draft is damaged or cut short.");
    if (version && !isSame(version, work.present)) {
      if (!isSame(work.present, this.#example)) {
        work.putAside(work.present);
        news = phrase("Undo brings back your earlier draft.");
      }
      work.change(version);
    }
    this.#draw(news);
  }

  #edited() {
    this.#isPreviewing = false;
    this.#work.change({ draft: this.#editor.read() });
    this.#judge();
  }

  /** @param {Step["draft"]} draft */
  #startFrom(draft) {
    this.#work.change({ draft: (this.#checked({ draft }) ?? this.#example).draft });
    returnToBoard();
    this.#draw();
  }

  #bringBack() {
    this.#work.bringBack((version) => this.#checked(version));
    returnToBoard();
    this.#draw();
    find(this.#page, '[data-action="undo-edit"]').focus({ preventScroll: true });
  }

  /** @param {"past" | "future"} towards */
  #travel(towards) {
    if (!this.#work[towards].length) return;
    this.#work.travel(towards, (version) => this.#checked(version));
    announce(towards === "past" ? phrase("Undone.") : phrase("Redone."));
    this.#draw();
  }

  /** @param {Repair} repair */
  #take({ puzzle }) {
    this.#editor.load(puzzle.record);
    this.#examiner.noteSound(this.#editor.read(), puzzle);
    this.#work.change({ draft: this.#editor.read() });
    this.#draw();
  }

  /** @param {Shown | null} shown @param {Repair} [repair] */
  #show(shown, repair) {
    if (repair || this.#isPreviewing)
      this.#editor.load(repair?.puzzle.record ?? this.#work.present.draft);
    this.#isPreviewing = repair !== undefined;
    this.#editor.show(shown);
  }

  /** Put the present version on the page. @param {string} [news] */
  #draw(news) {
    const { present } = this.#work;
    this.#editor.load(present.draft);
    this.#isPreviewing = false;
    this.#editor.show(null);
    for (const name of BYLINE) this.#field(name).value = present[name];
    this.#judge(news);
  }

  #keep() {
    const [page, work] = [this.#page, this.#work];
    // A bookmark of the untouched page should open whatever work there is by then.
    const isUntouched = isSame(work.present, this.#example) && !location.hash && !work.past.length;
    if (!isUntouched) find(page, "#unsaved").hidden = this.#keeper.keep(work);
    enable(find(page, '[data-action="undo-edit"]'), work.past.length > 0);
    enable(find(page, '[data-action="redo-edit"]'), work.future.length > 0);
    find(page, '[data-action="earlier-draft"]').hidden = !work.hasEarlier;
  }

  /** @param {string} [news] Said before the verdict. */
  async #judge(news) {
    const judging = ++this.#judging;
    this.#keep();
    this.#status.abandon();
    this.#findings.setVerdict(null);
    this.#sharing.update((this.#puzzle = null), this.#work.present);
    const lack = this.#editor.lack();
    const verdict = lack
      ? refusal("unfinished", lack)
      : await this.#examiner.verdict(this.#work.present.draft);
    if (!verdict || judging !== this.#judging) return;
    this.#findings.setVerdict(verdict, news);
    this.#sharing.update((this.#puzzle = verdict.puzzle), this.#work.present);
  }

  async #findRepairs() {
    if (this.#page.dataset.searching) return;
    this.#findings.leave();
    this.#page.dataset.searching = "yes";
    const search = await this.#examiner.repairs(this.#work.present.draft);
    delete this.#page.dataset.searching;
    if (search) this.#findings.setRepairs(search);
  }

  /** @param {KeyboardEvent} event */
  #shortcut(event) {
    const { key, ctrlKey, metaKey, altKey, shiftKey, target } = event;
    const isTyping = target instanceof Element && target.matches(".input, dialog *");
    if (event.defaultPrevented || isTyping) return;
    /** @type {Record<string, () => void>} */
    const actions = {
      "ctrl z": () => this.#travel(shiftKey ? "future" : "past"),
      "ctrl y": () => this.#travel("future"),
      "[": () => this.#findings.step(-1),
      "]": () => this.#findings.step(1),
      escape: () => this.#findings.leave(),
    };
    // AltGr, which some keyboards need for a bracket, counts as Ctrl with Alt.
    const action = actions[((ctrlKey || metaKey) && !altKey ? "ctrl " : "") + key.toLowerCase()];
    if (!action) return;
    event.preventDefault();
    action();
  }
}
