// The canvas. It is told what to show and what may be tapped, and draws only when that changes.

import { data } from "../data.js";
import { find, make, prefersReducedMotion } from "../dom.js";
import { paintBoard } from "./art.js";
import { animate, piecesInMotion } from "./motion.js";
import { FRAME, SPAN, transformFor } from "./orientation.js";
import { shades } from "./palette.js";
import {
  paintBarrier,
  paintGlow,
  paintLanding,
  paintPath,
  paintPiece,
  paintRipple,
  paintSparks,
  paintTag,
} from "./pieces.js";

/** How far from a piece, in squares, a tap still counts: about a fingertip on a phone. */
const REACH = 1.7;

/** @typedef {{piece: number, count?: number}} Target A piece, or where it lands with a count. */

const canvas = find("#board canvas", HTMLCanvasElement);
const backdrop = make("canvas");

/** @type {Omit<Effects["table"], "screen">} */
let table = { board: 4, facing: data.board.homes[0].colour, direction: "", unsafe: [] };
let toScreen = transformFor(table);
let backdropIsStale = true;
/** @type {Scene} */
let scene = { pieces: [], barriers: [] };
/** @type {number | undefined} */
let hovered;
let drawQueued = false;
let animating = false;
/** The width and height of the canvas in pixels, once it has been measured. */
let side = 0;

/** @param {Omit<Effects["table"], "screen">} next */
export function setTable({ board, facing, direction, unsafe }) {
  if (JSON.stringify(table) === JSON.stringify({ board, facing, direction, unsafe })) return;
  table = { board, facing, direction, unsafe };
  toScreen = transformFor(table);
  backdropIsStale = true;
  redraw();
}

/**
 * The corner of the screen that holds a colour's nest.
 * @param {string} colour
 */
export function cornerOf(colour) {
  const home = data.board.homes.find((each) => each.colour === colour);
  const [x, y] = toScreen(home?.centre ?? [0, 0]);
  return `${y < data.board.size / 2 ? "top" : "bottom"} ${x < data.board.size / 2 ? "left" : "right"}`;
}

/** @param {Scene} next */
export function show(next) {
  const appearance = (/** @type {Scene} */ s) =>
    JSON.stringify([s.pieces, s.barriers, s.choices, s.shown, s.marks]);
  const changed = appearance(scene) !== appearance(next) || hovered !== undefined;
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
  const bounces = !prefersReducedMotion();
  const standing = next.barriers.filter((pair) => !pair.includes(travel.piece));
  const struck = travel.struck && bounces && before.pieces.find(({ id }) => id === travel.piece);
  scene = next;
  if (struck) canvas.animate({ translate: ["0", "-4px 2px", "4px -2px", "-2px 1px", "0"] }, 260);
  return play(travel.time, (progress) => {
    const pieces = piecesInMotion(before.pieces, next.pieces, travel, progress, bounces);
    const ctx = draw({ pieces, barriers: standing });
    if (struck) paintSparks(ctx, onScreen(struck), progress);
  });
}

/**
 * @param {number} piece One that has just landed.
 * @param {number} ms
 */
export function land(piece, ms) {
  const still = prefersReducedMotion();
  return play(ms, (progress) => {
    paintRipple(draw(scene), onScreen(pieceById(scene, piece)), still ? 0.3 : progress);
  });
}

/**
 * Pops a bonus up beside a piece.
 * @param {PieceLabel} cheer
 * @param {number} ms
 */
export function showBonus({ piece, text }, ms) {
  const { at } = onScreen(pieceById(scene, piece));
  const still = prefersReducedMotion();
  return play(ms, (progress) => {
    const grown = still ? 1 : Math.min(1, 0.3 + progress * 4);
    paintTag(draw(scene), text, at, 1.7 * grown);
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
  if (drawQueued || !side) return;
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
const onScreen = (piece) => ({ ...piece, at: toScreen(piece.at) });

/**
 * @param {Scene} within
 * @param {number} id
 */
const pieceById = (within, id) => within.pieces.filter((piece) => piece.id === id)[0];

/**
 * A context for a whole canvas, measuring in squares.
 * @param {HTMLCanvasElement} surface
 */
function contextOf(surface) {
  const ctx = /** @type {CanvasRenderingContext2D} */ (surface.getContext("2d"));
  const scale = side / SPAN;
  ctx.setTransform(scale, 0, 0, scale, FRAME * scale, FRAME * scale);
  ctx.clearRect(-FRAME, -FRAME, SPAN, SPAN);
  return ctx;
}

/** @param {Scene} shown */
function draw(shown) {
  if (backdropIsStale) {
    backdrop.width = backdrop.height = side;
    paintBoard(contextOf(backdrop), toScreen, table.unsafe);
    backdropIsStale = false;
  }
  const ctx = contextOf(canvas);
  ctx.save();
  ctx.resetTransform();
  ctx.drawImage(backdrop, 0, 0);
  ctx.restore();

  const placed = (/** @type {number} */ id) => onScreen(pieceById(shown, id));
  const choices = shown.choices ?? [];
  const previewed = choices[hovered ?? shown.shown ?? -1];
  for (const [one, other] of shown.barriers) paintBarrier(ctx, placed(one), placed(other));
  const isLit = (/** @type {Choice} */ choice) => choice === previewed || Boolean(choice.lit);
  for (const choice of choices) paintGlow(ctx, placed(choice.piece), isLit(choice));
  for (const choice of choices) {
    const ghost = { ...placed(choice.piece), at: toScreen(choice.landing), radius: 0.53 };
    paintLanding(ctx, ghost, isLit(choice), choice.captures);
  }
  for (const { via, piece } of choices.filter(isLit)) {
    paintPath(ctx, via.map(toScreen), placed(piece).colour);
  }
  for (const piece of shown.pieces) paintPiece(ctx, onScreen(piece));
  for (const { piece, text } of shown.marks ?? []) {
    paintTag(ctx, text, placed(piece).at, 1, shades("red").dark);
  }
  for (const { badge, landing, best } of choices) {
    if (badge) paintTag(ctx, badge, toScreen(landing), 1, best ? shades("green").dark : undefined);
  }
  return ctx;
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
  const aim = (target, at, penalty) => {
    const [px, py] = toScreen(at);
    return { target, distance: Math.hypot(px - x, py - y) + penalty };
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
  if (!pixels || pixels === side) return;
  const isFirst = !side;
  canvas.width = canvas.height = side = pixels;
  backdropIsStale = true;
  draw(scene);
  if (isFirst) performance.mark("board-drawn");
}
// In a task of its own: the frame that changes the layout is long enough.
new ResizeObserver(() => setTimeout(fit)).observe(canvas);
// Zooming can change the pixels in a canvas without changing its size.
addEventListener("resize", fit);
