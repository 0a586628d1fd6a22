/** The rules of tests/tiny_games. A position is its own text. */

const ROWS = ["123", "456", "789", "147", "258", "369", "159", "357"];
const STORE = 3;

const numbers = (text) => text.split(",").map(Number);
const sum = (counts) => counts.reduce((total, count) => total + count);

const noughts = {
  notation: /^[xo.]{9}$/,
  moves: (grid) => [..."123456789"].filter((cell) => grid[cell - 1] === "."),
  turns(grid, move) {
    const marked = `${grid.slice(0, move - 1)}x${grid.slice(move)}`;
    const after = marked.replace(/[xo]/g, (mark) => (mark === "x" ? "o" : "x"));
    const hasRow = ROWS.some((row) => [...row].every((cell) => marked[cell - 1] === "x"));
    return [{ text: move, after, result: hasRow ? "win" : after.includes(".") ? null : "draw" }];
  },
};

const heaps = {
  notation: /^\d,\d,\d$/,
  moves: (sizes) =>
    numbers(sizes).flatMap((size, heap) =>
      Array.from({ length: size }, (_, less) => `${"abc"[heap]}${less + 1}`),
    ),
  turns(sizes, move) {
    const left = numbers(sizes);
    left["abc".indexOf(move[0])] -= move[1];
    return [{ text: move, after: left.join(), result: sum(left) ? null : "loss" }];
  },
};

const isOver = (seeds) => !sum(seeds.slice(0, 3)) || !sum(seeds.slice(4, 7));

function sown(before, pit) {
  const seeds = before.with(pit - 1, 0);
  for (let step = 0; step < before[pit - 1]; step += 1) seeds[(pit + step) % 7] += 1;
  return seeds;
}

const pits = {
  notation: /^(\d\d?,){7}\d\d?$/,
  moves: (ring) =>
    [1, 2, 3].flatMap((pit) => {
      const count = numbers(ring)[pit - 1];
      const seeds = sown(numbers(ring), pit);
      if (!count) return [];
      if ((pit - 1 + count) % 7 !== STORE || isOver(seeds)) return [`${pit}`];
      return pits.moves(seeds.join()).map((rest) => `${pit}-${rest}`);
    }),
  turns(ring, move) {
    const seeds = move.split("-").map(Number).reduce(sown, numbers(ring));
    const [mine, theirs] = [seeds.slice(0, 4), seeds.slice(4)];
    const result = ["loss", "draw", "win"][Math.sign(sum(mine) - sum(theirs)) + 1];
    const after = [...theirs, ...mine].join();
    return [{ text: move, after, result: isOver(seeds) ? result : null }];
  },
};

const doors = {
  notation: /^[1-9]+\/\dh?$/,
  moves: (hunt) => (hunt.endsWith("h") ? ["wait"] : [...hunt.split("/")[0]]),
  turns(hunt, move) {
    const [shut, [guesses]] = hunt.split("/");
    if (move === "wait")
      return [{ text: move, after: hunt.slice(0, -1), result: guesses === "0" ? "win" : null }];
    const [left, right] = shut.split(move);
    return Object.entries({ prize: move, left, right })
      .filter(([, possible]) => possible)
      .map(([news, possible]) => ({
        text: `${move}=${news}`,
        after: `${possible}/${guesses - 1}h`,
        result: news === "prize" ? "win" : null,
      }));
  },
};

export function rulesOf(name) {
  const { notation, moves, turns } = { noughts, heaps, pits, doors }[name];
  return {
    notation,
    moves,
    parsePosition: String,
    formatPosition: String,
    turnsWritten: (position, text) =>
      moves(position).flatMap((move) =>
        turns(position, move).filter((turn) => text === move || text === turn.text),
      ),
  };
}
