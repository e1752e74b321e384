// The canvas. It is told what to show and what may be tapped, and draws only when that changes.

import { data } from "../data.js";
import { find, make, prefersStillness } from "../dom.js";
import { paintBoard } from "./art.js";
import { animate, underWay } from "./motion.js";
import { FRAME, lensFor, SPAN } from "./orientation.js";
import { shades } from "./palette.js";
import * as art from "./pieces.js";

/** How far from a piece, in squares, a tap still counts: about a fingertip on a phone. */
const REACH = 1.7;

/** @typedef {{piece: number, count?: number}} Target A piece, or where it lands with a count. */

const canvas = find("#board canvas", HTMLCanvasElement);
const backdrop = make("canvas");

/** @type {Table} */
let table = { facing: data.board.homes[0].colour, direction: "", unsafe: [] };
let lens = lensFor(table);
let backdropIsStale = true;
/** @type {Scene} */
let scene = { pieces: [], barriers: [] };
/** @type {number | undefined} */
let hovered;
let drawQueued = false;
let animating = false;
let fitted = false;

/** @param {Table} next */
export function setTable({ facing, direction, unsafe }) {
  if (JSON.stringify(table) === JSON.stringify({ facing, direction, unsafe })) return;
  table = { facing, direction, unsafe };
  lens = lensFor(table);
  backdropIsStale = true;
  redraw();
}

/**
 * The corner of the screen that holds a colour's nest.
 * @param {string} colour
 */
export function cornerOf(colour) {
  const home = data.board.homes.find((each) => each.colour === colour);
  const [x, y] = lens(home?.centre ?? [0, 0]);
  return `${y < data.board.size / 2 ? "top" : "bottom"} ${x < data.board.size / 2 ? "left" : "right"}`;
}

/** @param {Scene} next */
export function show(next) {
  const looks = (/** @type {Scene} */ s) =>
    JSON.stringify([s.pieces, s.barriers, s.choices, s.shown, s.marks]);
  const changed = looks(scene) !== looks(next) || hovered !== undefined;
  scene = next;
  hovered = undefined;
  if (changed) redraw();
}

/**
 * Shows a move's path while the pointer or the focus rests on it.
 * @param {number | undefined} choice
 */
export function preview(choice) {
  if (choice === hovered) return;
  hovered = choice;
  redraw();
}

/**
 * @param {Scene} next
 * @param {Travel} travel
 */
export function travelTo(next, travel) {
  const before = scene;
  const lively = !prefersStillness();
  const standing = next.barriers.filter((pair) => !pair.includes(travel.piece));
  const struck = travel.struck && lively && before.pieces.find(({ id }) => id === travel.piece);
  scene = next;
  if (struck) canvas.animate({ translate: ["0", "-4px 2px", "4px -2px", "-2px 1px", "0"] }, 260);
  return play(travel.time, (progress) => {
    const pieces = underWay(before.pieces, next.pieces, travel, progress, lively);
    const pen = draw({ pieces, barriers: standing });
    if (struck) art.paintSparks(pen, onScreen(struck), progress);
  });
}

/**
 * @param {number} piece One that has just landed.
 * @param {number} ms
 */
export function land(piece, ms) {
  const still = prefersStillness();
  return play(ms, (progress) => {
    art.paintThud(draw(scene), onScreen(pieceById(scene, piece)), still ? 0.3 : progress);
  });
}

/**
 * Pops a bonus up beside a piece.
 * @param {Cheer} cheer
 * @param {number} ms
 */
export function cheer({ piece, text }, ms) {
  const { at } = onScreen(pieceById(scene, piece));
  const still = prefersStillness();
  return play(ms, (progress) => {
    const grown = still ? 1 : Math.min(1, 0.3 + progress * 4);
    art.paintTag(draw(scene), text, at, 1.7 * grown);
  });
}

/**
 * @param {(target: Target & {previewed: boolean}, tap: MouseEvent) => void} action Told whether
 *   the player has already seen that piece's move.
 */
export function onTap(action) {
  /** @type {Target | undefined} */
  let target;
  canvas.addEventListener("click", (event) => {
    // The first tap of a double tap may have lit a square beside the piece that both are for.
    if (event.detail < 2 || !target) target = targetNear(event);
    if (!(target && scene.tappable)) return;
    action({ ...target, previewed: hovered !== undefined && hovered === choiceOf(target) }, event);
  });
}

/** @param {Target} [target] */
function choiceOf(target) {
  const index = scene.choices?.findIndex(
    ({ piece, count }) => piece === target?.piece && count === (target.count ?? count),
  );
  return index === -1 ? undefined : index;
}

/**
 * @param {number} ms
 * @param {(progress: number) => void} frame
 */
async function play(ms, frame) {
  animating = true;
  await animate(ms, frame);
  animating = false;
  redraw();
}

function redraw() {
  if (drawQueued || !fitted) return;
  drawQueued = true;
  requestAnimationFrame(() => {
    drawQueued = false;
    if (!animating) draw(scene);
  });
}

/**
 * @template {Piece} P
 * @param {P} piece
 */
const onScreen = (piece) => ({ ...piece, at: lens(piece.at) });

/**
 * @param {Scene} within
 * @param {number} id
 */
const pieceById = (within, id) => within.pieces.filter((piece) => piece.id === id)[0];

/**
 * A pen for a whole canvas, measuring in squares.
 * @param {HTMLCanvasElement} surface
 */
function penFor(surface) {
  const pen = /** @type {CanvasRenderingContext2D} */ (surface.getContext("2d"));
  const scale = surface.width / SPAN;
  pen.setTransform(scale, 0, 0, scale, FRAME * scale, FRAME * scale);
  pen.clearRect(-FRAME, -FRAME, SPAN, SPAN);
  return pen;
}

/** @param {Scene} shown */
function draw(shown) {
  if (backdropIsStale) {
    backdrop.width = backdrop.height = canvas.width;
    paintBoard(penFor(backdrop), lens, table.unsafe);
    backdropIsStale = false;
  }
  const pen = penFor(canvas);
  pen.save();
  pen.resetTransform();
  pen.drawImage(backdrop, 0, 0);
  pen.restore();

  const placed = (/** @type {number} */ id) => onScreen(pieceById(shown, id));
  const choices = shown.choices ?? [];
  const looking = choices[hovered ?? shown.shown ?? -1];
  for (const [one, other] of shown.barriers) art.paintBarrier(pen, placed(one), placed(other));
  const isLit = (/** @type {Choice} */ choice) => choice === looking || Boolean(choice.lit);
  for (const choice of choices) art.paintGlow(pen, placed(choice.piece), isLit(choice));
  for (const choice of choices) {
    const ghost = { ...placed(choice.piece), at: lens(choice.landing), radius: 0.53 };
    art.paintLanding(pen, ghost, isLit(choice), choice.captures);
  }
  for (const { via, piece } of choices.filter(isLit)) {
    art.paintPath(pen, via.map(lens), placed(piece).colour);
  }
  for (const piece of shown.pieces) art.paintPiece(pen, onScreen(piece));
  for (const { piece, text } of shown.marks ?? []) {
    art.paintTag(pen, text, placed(piece).at, 1, shades("red").dark);
  }
  for (const { badge, landing, best } of choices) {
    if (badge) art.paintTag(pen, badge, lens(landing), 1, best ? shades("green").dark : undefined);
  }
  return pen;
}

/**
 * What a pointer means. A piece that can move wins over a slightly nearer one that cannot, and
 * over where it would land unless that is lit.
 * @param {MouseEvent} event
 * @returns {Target | undefined}
 */
function targetNear({ clientX, clientY }) {
  if (!scene.tappable) return undefined;
  const box = canvas.getBoundingClientRect();
  const x = ((clientX - box.left) / box.width) * SPAN - FRAME;
  const y = ((clientY - box.top) / box.height) * SPAN - FRAME;
  const choices = scene.choices ?? [];
  /** @type {(target: Target, at: Point, handicap: number) => {target: Target, distance: number}} */
  const aim = (target, at, handicap) => {
    const [px, py] = lens(at);
    return { target, distance: Math.hypot(px - x, py - y) + handicap };
  };
  const [nearest] = [
    ...choices.map(({ piece }) => aim({ piece }, pieceById(scene, piece).at, 0)),
    ...choices.map(({ piece, count, landing, lit }) =>
      aim({ piece, count }, landing, lit ? 0 : 0.7),
    ),
    ...scene.tappable.map((piece) => aim({ piece }, pieceById(scene, piece).at, 0.4)),
  ].sort((a, b) => a.distance - b.distance);
  return nearest.distance <= REACH ? nearest.target : undefined;
}

canvas.addEventListener("pointermove", (event) => {
  if (event.pointerType !== "mouse") return;
  const choice = choiceOf(targetNear(event));
  canvas.classList.toggle("pointing", choice !== undefined);
  preview(choice);
});
canvas.addEventListener("pointerleave", () => preview(undefined));

// Phones discard the canvases of a tab that was left for a while.
for (const surface of [canvas, backdrop]) {
  surface.addEventListener("contextrestored", () => {
    backdropIsStale = true;
    redraw();
  });
}

function fit() {
  const pixels = Math.round(canvas.getBoundingClientRect().width * devicePixelRatio);
  if (!pixels || (pixels === canvas.width && pixels === canvas.height)) return;
  canvas.width = canvas.height = pixels;
  backdropIsStale = true;
  draw(scene);
  if (!fitted) performance.mark("board-drawn");
  fitted = true;
}
// In a task of its own: the frame that changes the layout is long enough.
new ResizeObserver(() => setTimeout(fit)).observe(canvas);
// Zooming can change the pixels in a canvas without changing its size.
addEventListener("resize", fit);
