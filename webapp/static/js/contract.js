/**
 * What the puzzle shell and a game's board promise each other. A game's `play.js` calls
 * `startPuzzle({ createBoard, lessons })` from `puzzle.js`.
 *
 * The shell owns the status line, hints, the solution, retries, saving, the result and the
 * explanation. The board owns everything inside `host.root`, which the server has already drawn. It
 * marks its picture with `data-picture`, which messages keep clear of, and gives it `role="grid"`
 * or a part that has it.
 *
 * @typedef {object} Game
 * @property {(host: Host) => Board} createBoard
 * @property {Lesson[]} lessons The first visit's tutorial: under a minute in all.
 * @property {string} [tutorial] What progress calls those lessons, in a game with several sets of
 *   rules: small letters, digits and underscores. By default it is the game's name.
 */

/**
 * @typedef {object} Host
 * @property {HTMLElement} root The element that holds the game's `play.html`.
 * @property {PuzzleRecord} puzzle The public record: no solution.
 * @property {(text: string, tone?: Tone) => void} say Show and announce a status. "" shows the task.
 * @property {(state: unknown) => void} save Keep JSON for `Board.restore`. Call it after each change.
 * @property {(attempt: object) => Promise<Judgement | null>} judge Ask the answer sheet, or else
 *   the server. While that is out of reach or undecided the shell offers a retry, and the promise
 *   waits. `wrong` counts as a mistake, but only once for the same attempt. Null means forget it:
 *   the request was refused or overtaken, or the puzzle has ended.
 * @property {() => Rejection[]} rejections Those attempts, the latest last.
 * @property {() => void} mistake Count a wrong attempt that the board found by itself.
 * @property {() => void} solved Call it once the verdict is `solved` and the board is still.
 */

/**
 * @typedef {object} Board
 * @property {(state: unknown) => void} restore Show a saved state, silently and without saving. It
 *   is called at the start and when another tab moves. For null or nonsense, show the start.
 * @property {() => object} attempt The body of an attempt so far, for hints.
 * @property {SheetReader} [sheetReader] Without one, every verdict and hint takes a request.
 * @property {() => Promise<void>} [whenStill] Waits until a move and its answer have been acted out.
 * @property {(note: Note) => void} showHint Highlight a hint's cells. The shell shows its text.
 * @property {(outcome: Outcome) => void} finish Stop taking moves.
 * @property {(record: PuzzleRecord, outcome: Outcome) => void} review The whole record has come,
 *   after `finish`: show the solution if it was revealed, and offer whatever else there is to see.
 * @property {(note: Note, earlier: Note[]) => void} showNote Show a step of the explanation.
 */

/**
 * @typedef {object} SheetReader
 * @property {(attempt: any, sheet: Sheet) => string} keyOf As the referee's `key_of`.
 * @property {(attempt: any) => Judgement | undefined} [judge] The verdict on an attempt that the
 *   sheet lacks, if the board can work it out.
 * @property {(attempt: any, sheet: Sheet) => Note[] | undefined} [corrections] The hints for an
 *   attempt with a mistake in it, if the board can work them out.
 * @property {(attempt: any, sheet: Sheet) => Note[] | undefined} [roughHints] For a right attempt
 *   that the sheet lacks, when there is no server to ask.
 */

/**
 * @typedef {object} Sheet
 * @property {Record<string, Judgement>} verdicts
 * @property {Record<string, Note[]>} hints
 * @property {Note[][]} steps
 * @property {Solution | null} solution Null on a blank sheet: the server could not make one.
 */

/** @typedef {{ puzzle: PuzzleRecord, explanation: Note[], tags: string[], lesson?: import("./result-panel.js").LessonLink | null }} Solution */

/**
 * @typedef {object} Lesson
 * @property {string} title
 * @property {string} text What to do.
 * @property {(stage: HTMLElement, coach: Coach) => void} start Build the exercise in an empty stage.
 */

/**
 * @typedef {object} Coach
 * @property {(text: string, tone?: Tone) => void} say
 * @property {(text: string) => void} done Praise the player, and offer the next lesson.
 */

/**
 * @typedef {object} Judgement
 * @property {"continue" | "solved" | "slow" | "wrong" | "undecided"} verdict
 * @property {string | null} [played] The player's last turn in full, if the defender chose its result.
 * @property {string | null} [reply] With `solved`, the opponent's turn that ends the game.
 * @property {string | null} [reason]
 * @property {string[] | null} [refutation]
 * @property {string | null} [ending] Follows `reason`: how the refutation ends, or why it stops.
 * @property {boolean | null} [stops_early]
 * @property {string[] | null} [cells]
 */

/** @typedef {{ attempt: Record<string, any>, judgement: Judgement, language?: string }} Rejection */

/**
 * @typedef {object} Note A hint, or a step of an explanation.
 * @property {string} topic
 * @property {string} text
 * @property {string[]} cells
 * @property {string[]} moves
 * @property {string[]} [pieces] Those that it names. A hint saved by an earlier release has none.
 * @property {string[]} [supposed] Moves that it only supposes, to be drawn with this note alone.
 */

/** @typedef {{ id: string, game: string, difficulty: string, [field: string]: any }} PuzzleRecord */
/** @typedef {"solved" | "revealed"} Outcome */
/** @typedef {"plain" | "good" | "bad" | "warn" | "hint" | "busy"} Tone */

export {};
