// Opens the mode and the puzzle that the address names.

import { closeCompare, compare } from "./compare";
import { onPress, say, sentence } from "./dom";
import { closeEditor, editedPuzzle, openEditor } from "./editor";
import { closeExplore, explore } from "./explore";
import { closePlay, openPlay, playedPuzzle, requirePlayable } from "./play";
import { fromLink, type Puzzle, toLink } from "./puzzle";

/** Without a puzzle, a mode goes on with the one that it had. */
const MODES: Record<string, (puzzle?: Puzzle) => void> = {
  play: openPlay,
  explore: (puzzle) => openEditor(puzzle, explore),
  compare: (puzzle) => openEditor(puzzle, compare),
};

function open(mode: string, puzzle?: Puzzle): void {
  for (const close of [closePlay, closeEditor, closeExplore, closeCompare]) close();
  document.body.dataset.mode = mode;
  for (const part of document.querySelectorAll<HTMLElement>("[data-modes]"))
    part.hidden = !part.dataset.modes!.includes(mode);
  for (const tab of document.querySelectorAll("a")) tab.ariaCurrent = tab.hash === `#${mode}` ? "page" : null;
  MODES[mode](puzzle);
}

function followAddress(): void {
  const [, name, link] = location.hash.match(/^#?([^?]*)\??(.*)$/s)!;
  const mode = Object.hasOwn(MODES, name) ? name : "play";
  try {
    if (name && name !== mode) throw new Error("it must begin with #play, #explore or #compare");
    open(mode, link ? fromLink(link) : undefined);
  } catch (error) {
    open(mode);
    say("alert", `${sentence(`this link cannot be opened: ${(error as Error).message}`)} Here is another board.`);
  }
}

async function copyLink(): Promise<void> {
  try {
    await navigator.clipboard.writeText(location.href);
    say("copy-status", "The link to this board is copied.");
  } catch {
    say("copy-status", "The browser did not allow copying. The address bar holds the link.");
  }
}

onPress("copy", copyLink);
onPress("to-explore", () => (location.hash = `explore?${toLink(playedPuzzle())}`));
onPress("to-play", () => {
  try {
    requirePlayable(editedPuzzle());
    location.hash = `play?${toLink(editedPuzzle())}`;
  } catch (error) {
    say("copy-status", sentence(`this board cannot be played: ${(error as Error).message}`), "bad");
  }
});
addEventListener("hashchange", followAddress);
followAddress();
