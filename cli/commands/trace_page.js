"use strict";
// A square is row * n + column. A step is [kind, squares examined, square, reason], and a
// solution has its columns in place of the square. Kinds and reasons are those of the C headers.
const trace = TRACE_DATA;

const [TRY, REJECT, PLACE, TAKE_BACK, SOLUTION] = [1, 2, 3, 4, 5];
const LINES = {
  1: { name: "row", of: (square) => rowOf(square) },
  2: { name: "column", of: (square) => columnOf(square) },
  3: { name: "rising diagonal", of: (square) => rowOf(square) + columnOf(square) },
  4: { name: "falling diagonal", of: (square) => columnOf(square) - rowOf(square) },
};
if (!trace.classic) [3, 4].forEach((diagonal) => delete LINES[diagonal]); // other rules have other diagonals
const TOTAL_OF_KIND = [null, "tried", "rejected", "placed", "taken_back", "solutions"];
const TOTAL_NAMES = {
  steps: "Steps", tried: "Squares tried", rejected: "Squares rejected", examined: "Squares examined",
  placed: "Queens placed", taken_back: "Queens taken back", solutions: "Solutions",
};
const SIDE = 40; // of a square, in the board's own units
const DIGIT_PIXELS = 11, MARGIN_PIXELS = 18;

const { n, steps } = trace;
const everySquare = Array.from({ length: n * n }, (_, square) => square);
const element = (id) => document.getElementById(id);
const rowOf = (square) => Math.floor(square / n);
const columnOf = (square) => square % n;
const nameOf = (square) => `(${rowOf(square) + trace.base}, ${columnOf(square) + trace.base})`;
const spelled = (number) => number.toLocaleString("en");

// ---- The search, replayed in either direction ----

const queens = new Set();
const soFar = Object.fromEntries(Object.keys(TOTAL_NAMES).map((total) => [total, 0]));

function replay([kind, examined, square], direction) {
  soFar.steps += direction;
  soFar.examined += direction * examined;
  soFar[TOTAL_OF_KIND[kind]] += direction;
  if (kind !== PLACE && kind !== TAKE_BACK) return;
  if ((kind === PLACE) === (direction > 0)) queens.add(square);
  else queens.delete(square);
}

function goTo(wanted) {
  const target = Math.max(0, Math.min(steps.length, wanted));
  while (soFar.steps < target) replay(steps[soFar.steps], 1);
  while (soFar.steps > target) replay(steps[soFar.steps - 1], -1);
  draw();
}

/** The nearest step that way which is a solution, or else the end. */
function solutionFromHere(direction) {
  let at = soFar.steps + direction;
  while (at > 0 && at < steps.length && steps[at - 1][0] !== SOLUTION) at += direction;
  return at;
}

// ---- Drawing ----

function shape(tag, attributes, text = "") {
  const made = document.createElementNS(element("board").namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.textContent = text;
  return made;
}

function tile(square, look, inset = 0) {
  const [x, y, side] = [columnOf(square) * SIDE + inset, rowOf(square) * SIDE + inset, SIDE - 2 * inset];
  return shape("rect", { class: look, x, y, width: side, height: side });
}

function icon(name, square, look = name) {
  return shape("use", { href: `#${name}`, class: look, x: columnOf(square) * SIDE, y: rowOf(square) * SIDE });
}

function drawEmptyBoard() {
  const shade = (square) => ((rowOf(square) + columnOf(square)) % 2 ? "dark" : "light");
  element("squares").append(...everySquare.map((square) => tile(square, shade(square))));
}

/** The coordinates keep their size on any screen. Where they would collide, only every second or fifth is written. */
function drawCoordinates() {
  const pixels = Math.max(element("board").getBoundingClientRect().width, 4 * MARGIN_PIXELS) - MARGIN_PIXELS;
  const unit = (n * SIDE) / pixels;
  const [margin, size] = [MARGIN_PIXELS * unit, DIGIT_PIXELS * unit];
  const every = [1, 2, 5].find((stride) => stride * SIDE >= 1.6 * size) ?? 10;
  const texts = [];
  for (let i = 0; i < n; ++i) {
    if ((i + trace.base) % every !== 0) continue;
    texts.push(shape("text", { x: (i + 0.5) * SIDE, y: -margin / 2, "font-size": size }, i + trace.base));
    texts.push(shape("text", { x: -margin / 2, y: (i + 0.5) * SIDE, "font-size": size }, i + trace.base));
  }
  element("board").setAttribute("viewBox", `${-margin} ${-margin} ${n * SIDE + margin} ${n * SIDE + margin}`);
  element("coordinates").replaceChildren(...texts);
}

function attackedSquares(standing) {
  const lines = Object.values(LINES).map((line) => ({ of: line.of, held: new Set(standing.map(line.of)) }));
  const taken = new Set([...standing, ...trace.blocked]);
  return everySquare.filter((square) => !taken.has(square) && lines.some((line) => line.held.has(line.of(square))));
}

/** The queen behind a reject, and its line. To a solver, a square that a given queen attacks is just blocked. */
function attackOf([kind, , square, reason]) {
  if (kind !== REJECT || trace.blocked.includes(square)) return undefined;
  const [lines, suspects] = LINES[reason] ? [[LINES[reason]], [...queens]] : [Object.values(LINES), trace.given];
  for (const line of lines) {
    const queen = suspects.find((suspect) => suspect !== square && line.of(suspect) === line.of(square));
    if (queen !== undefined) return { queen, line };
  }
  return undefined;
}

function whyRejected(step) {
  const [, , square] = step;
  const { queen, line } = attackOf(step) ?? {};
  if (line) return `the ${trace.given.includes(queen) ? "given " : ""}queen on ${nameOf(queen)} holds its ${line.name}`;
  if (trace.blocked.includes(square)) return "it is blocked";
  return trace.given.length > 0 ? "a given queen rules it out" : "the solver rules it out";
}

function storyOf(step) {
  const [kind, , square] = step;
  if (kind === TRY) return `Try ${nameOf(square)}.`;
  if (kind === REJECT) return `Reject ${nameOf(square)}: ${whyRejected(step)}.`;
  if (kind === PLACE && trace.given.includes(square)) return `Use the given queen on ${nameOf(square)}.`;
  if (kind === TAKE_BACK && trace.given.includes(square)) return `Go back past ${nameOf(square)}. Its given queen stays.`;
  if (kind === PLACE) return `Place a queen on ${nameOf(square)}.`;
  if (kind === TAKE_BACK) return `Take back the queen on ${nameOf(square)}.`;
  if (kind === SOLUTION) return `Solution ${soFar.solutions}: ${square.map((column) => column + trace.base).join(" ")}`;
  return "The search has not begun. Press Play.";
}

function ending(step) {
  const { cut, solutions } = trace.totals;
  const found = solutions === 0 ? "no solution" : `${spelled(solutions)} solution${solutions === 1 ? "" : "s"}`;
  const outcome = cut ? `The trace is cut here, with ${found} so far.` : `The search is over: this board has ${found}.`;
  return steps.length > 0 ? `${outcome} Last step: ${storyOf(step)}` : outcome;
}

/** Makes the story's box as tall as its longest text, so that none is cut off and the buttons stay under the finger. */
function reserveStoryRoom() {
  const last = n * n - 1;
  const candidates = [
    ending(steps.at(-1) ?? []),
    `Solution ${trace.totals.solutions}: ${Array.from({ length: n }, (_, column) => column + trace.base).join(" ")}`,
    `Reject ${nameOf(last)}: the given queen on ${nameOf(last)} holds its falling diagonal.`,
  ];
  for (const text of candidates) element("stories").appendChild(document.createElement("p")).dataset.text = text;
}

function drawPosition(step) {
  const [kind, , square] = step;
  const solved = kind === SOLUTION;
  const standing = solved ? square.map((column, row) => row * n + column) : [...new Set([...trace.given, ...queens])];
  const shapes = [
    ...(solved ? [] : attackedSquares(standing)).map((attacked) => tile(attacked, "attacked")),
    ...trace.blocked.map((blocked) => icon("cross", blocked, "blocked")),
    ...trace.given.map((given) => icon("frame", given, "given")),
  ];
  const attack = attackOf(step);
  const centre = (of) => `${(columnOf(of) + 0.5) * SIDE} ${(rowOf(of) + 0.5) * SIDE}`;
  if (attack) shapes.push(shape("path", { class: "attack", d: `M${centre(attack.queen)}L${centre(square)}` }));
  shapes.push(...standing.map((queen) => icon("queen", queen, solved ? "queen solved" : "queen")));
  if (kind && !solved) shapes.push(tile(square, `cursor ${[null, "try", "reject", "place", "back"][kind]}`, 2));
  element("position").replaceChildren(...shapes);
}

function draw() {
  const step = steps[soFar.steps - 1] ?? [];
  drawPosition(step);
  element("story").textContent = soFar.steps < steps.length ? storyOf(step) : ending(step);
  element("slider").value = soFar.steps;
  for (const total in TOTAL_NAMES) element(total).textContent = spelled(soFar[total]);
}

function fillInText() {
  document.title = element("heading").textContent = `Placing ${n} queen${n === 1 ? "" : "s"}, step by step`;
  element("rules").textContent = `${n} by ${n} board. ${trace.rules}`;
  element("solver").textContent = trace.solver;
  element("summary").textContent = trace.summary ? `: ${trace.summary}.` : ".";
  element("base").textContent = trace.base;
  element("slider").max = steps.length;
  element("cut").hidden = !trace.totals.cut;
  element("cut").textContent = `This trace is cut after step ${spelled(steps.length)}. The option --limit records more.`;
  element("whole").textContent = trace.totals.cut ? "at the cut" : "in all";
  element("key-given").hidden = trace.given.length === 0;
  element("key-blocked").hidden = trace.blocked.length === 0;
  element("other-rules").hidden = trace.classic;
  for (const [total, name] of Object.entries(TOTAL_NAMES)) {
    const row = element("totals").insertRow();
    row.appendChild(document.createElement("th")).textContent = name;
    row.insertCell().id = total;
    row.insertCell().textContent = spelled(trace.totals[total]);
  }
}

// ---- Controls ----

const FRAMES_A_SECOND = 32;
let timer = null;

function setPlaying(playing) {
  clearTimeout(timer);
  timer = null;
  element("play").textContent = playing ? "Pause" : "Play";
  element("story").setAttribute("aria-live", playing ? "off" : "polite");
  if (!playing) return;
  const stepsASecond = 2 ** element("speed").value;
  const stride = Math.ceil(stepsASecond / FRAMES_A_SECOND);
  timer = setTimeout(() => {
    const stop = element("pauses").checked ? solutionFromHere(1) : steps.length;
    const target = Math.min(soFar.steps + stride, stop, steps.length);
    setPlaying(target < stop);
    goTo(target);
  }, (1000 * stride) / stepsASecond);
}

const paused = (action) => () => {
  setPlaying(false);
  action();
};
const actions = {
  back: paused(() => goTo(soFar.steps - 1)),
  forward: paused(() => goTo(soFar.steps + 1)),
  previous: paused(() => goTo(solutionFromHere(-1))),
  next: paused(() => goTo(solutionFromHere(1))),
  start: paused(() => goTo(0)),
  end: paused(() => goTo(steps.length)),
  play() {
    if (soFar.steps === steps.length) goTo(0);
    setPlaying(timer === null);
  },
};
const KEYS = { " ": "play", arrowleft: "back", arrowright: "forward", n: "next", p: "previous", home: "start", end: "end" };

for (const button of document.querySelectorAll("button")) button.onclick = actions[button.id];
element("slider").oninput = paused(() => goTo(Number(element("slider").value)));
document.onkeydown = (event) => {
  const action = actions[KEYS[event.key.toLowerCase()]];
  const pressesControl = event.key === " " && event.target.matches("button, [type=checkbox]");
  if (!action || pressesControl || event.ctrlKey || event.altKey || event.metaKey) return;
  event.preventDefault();
  action();
};

addEventListener("resize", drawCoordinates);

drawEmptyBoard();
fillInText();
goTo(steps.length); // the last story depends on the position
reserveStoryRoom();
drawCoordinates();
goTo(0);
