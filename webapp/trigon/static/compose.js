import { startComposing } from "../../composing/static/composing.js";
import { Editor } from "./editor.js";

startComposing((root, changed) => new Editor(root, changed));
