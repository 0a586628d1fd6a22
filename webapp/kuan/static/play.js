import { startPuzzle } from "../../static/js/puzzle.js";
import { KuanBoard } from "./board.js";
import { lessons } from "./lessons.js";

startPuzzle({ createBoard: (host) => new KuanBoard(host), lessons });
