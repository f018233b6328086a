// The choices for a new puzzle. The lists offer only what can be made, and the browser keeps the choices.

import type { Difficulty, GenerateOptions, Rules } from "libnqueens";
import { element, offer, say, select } from "./dom";
import { LARGEST, range, ruleOptions, sizeOption } from "./puzzle";
import { store, stored } from "./storage";

type Recipe = { kind: GenerateOptions["kind"]; rules: Rules; difficulty: Difficulty; n: number };

const STORE = "nqueens-recipe";
const DIFFICULTIES = { easy: "Easy", medium: "Medium", hard: "Hard" };

/** The first choices, by the id of each list. */
const DEFAULTS = { kind: "regions", "new-rules": "touch", difficulty: "medium", "new-size": "8" };

export const chosenRecipe = (): Recipe => ({
  kind: select("kind").value as Recipe["kind"],
  rules: select("new-rules").value as Rules,
  difficulty: select("difficulty").value as Difficulty,
  n: Number(select("new-size").value),
});

/** The sizes at which every seed gives a puzzle. Smaller boards have no solution, or too few for the difficulty. */
function sizesFor({ kind, rules, difficulty }: Recipe): number[] {
  const from = (smallest: number) => range(LARGEST + 1).slice(smallest);
  if (rules === "super") return from(10);
  if (rules === "torus")
    return from(difficulty === "easy" ? 5 : kind === "queens" ? 11 : 7).filter((n) => n % 2 !== 0 && n % 3 !== 0);
  if (rules === "touch" && kind === "queens" && difficulty === "hard") return [];
  return from({ easy: 4, medium: 5, hard: 6 }[difficulty]);
}

/** Fits the lists to the kind and the rules, and tells the visitor of a choice that had to change. */
function offerWhatWorks(): void {
  const asked = chosenRecipe();
  const works = (difficulty: string) => sizesFor({ ...asked, difficulty: difficulty as Difficulty }).length > 0;
  const difficulty = works(asked.difficulty) ? asked.difficulty : "medium";
  const sizes = sizesFor({ ...asked, difficulty });
  const n = sizes.find((size) => size >= asked.n) ?? sizes.at(-1)!;
  const difficulties = Object.entries(DIFFICULTIES).filter(([value]) => works(value));
  offer("difficulty", difficulties, difficulty);
  offer("new-size", sizes.map(sizeOption), `${n}`);

  const changes = [
    difficulty !== asked.difficulty &&
      `The difficulty is now ${difficulty}: these puzzles do not come in ${asked.difficulty}.`,
    n !== asked.n && `The size is now ${n}: these puzzles do not come in size ${asked.n}.`,
  ];
  say("generate-status", changes.filter(Boolean).join(" "), "hint");
}

offer("new-rules", ruleOptions, "");
offer("difficulty", Object.entries(DIFFICULTIES), "");
offer("new-size", range(LARGEST + 1).map(sizeOption), "");
const kept = Object(stored(STORE));
for (const [id, value] of Object.entries(DEFAULTS)) {
  select(id).value = kept[id];
  select(id).value ||= value;
}
offerWhatWorks();

element("recipe").onchange = () => {
  offerWhatWorks();
  store(STORE, Object.fromEntries(Object.keys(DEFAULTS).map((id) => [id, select(id).value])));
};
