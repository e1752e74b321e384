// The canvas. It is told what to show and what may be tapped, and draws only when that changes.

import { data } from "../data.js";
import { prefersReducedMotion } from "../dom.js";
import { animate, piecesInMotion, piles } from "./motion.js";
import { orient } from "./orientation.js";
import { shades } from "./palette.js";
import {
  paintBarrier,
  paintCounts,
  paintGlow,
  paintLanding,
  paintPath,
  paintPiece,
  paintRipple,
  paintSparks,
  paintTag,
} from "./pieces.js";
import * as surface from "./surface.js";
import * as zoom from "./zoom.js";

/** How far from a piece, in squares, a tap still counts: about a fingertip on a phone. */
const REACH = 1.7;
/** Milliseconds that the pointer or the focus rests on a move's button before the view goes to it. */
const DWELL = 250;
/** Milliseconds for pieces to glide to new places. */
const GLIDE = 480;

/** @typedef {{piece: number, count?: number}} Target A piece, or where it lands with a count. */

const { canvas } = surface;

/** The table as JSON, to tell a change by. */
let table = "";
/** @type {import("./orientation.js").Oriented} */
export let oriented;
/** @type {Scene} */
let scene = { pieces: [], barriers: [] };
/** @type {number | undefined} */
let hovered;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let dwelling;
let drawQueued = false;
let animating = false;

/** @param {Omit<Effects["table"], "screen">} next */
export function setTable({ board, facing, direction, unsafe }) {
  const next = JSON.stringify([board, facing, direction, unsafe]);
  if (next === table) return;
  table = next;
  const shape = data.board[board];
  const fits = shape === oriented?.shape;
  oriented = orient(shape, { facing, direction });
  document.documentElement.dataset.outline = oriented.isSquare ? "square" : "polygon";
  surface.setBoard({ board: oriented, unsafe });
  setScene(fits ? scene : { pieces: [], barriers: [] });
  redraw();
}

/** @param {Scene} next */
export function show(next) {
  const appearance = (/** @type {Scene} */ s) =>
    JSON.stringify([s.pieces, s.barriers, s.choices, s.shown, s.marks, Boolean(s.tappable)]);
  const changed = appearance(scene) !== appearance(next);
  if (changed) setScene(next);
  else scene = next;
  if (changed || hovered !== undefined) redraw();
  hovered = undefined;
}

/** @param {Scene} next */
function setScene(next) {
  scene = next;
  clearTimeout(dwelling);
  const moves = ((next.tappable && next.choices) || []).map(({ piece, landing }) =>
    [pieceById(next, piece).at, landing].map(oriented.toScreen),
  );
  zoom.offer(moves, oriented.shape.squareWidth, next.shown ?? undefined);
}

/**
 * Shows a move's path while the pointer or the focus rests on its button.
 * @param {number | undefined} choice
 */
export function preview(choice) {
  highlight(choice);
  clearTimeout(dwelling);
  if (choice !== undefined) dwelling = setTimeout(() => zoom.lookAt(choice) && redraw(), DWELL);
}

/** @param {number | undefined} choice */
function highlight(choice) {
  if (choice === hovered) return;
  hovered = choice;
  redraw();
}

/**
 * Shows a scene, and lets any pieces that it has moved glide there.
 * @param {Scene} next
 * @param {number} ms The most time that this may take.
 */
export async function glideTo(next, ms) {
  const before = scene;
  show(next);
  if (!ms || JSON.stringify(before.pieces) === JSON.stringify(next.pieces)) return;
  const barriers = next.barriers.filter((pair) => before.barriers.map(String).includes(`${pair}`));
  await play(Math.min(ms, GLIDE), (progress) => {
    const pieces = piecesInMotion(before.pieces, next.pieces, undefined, progress, false);
    draw({ pieces, barriers });
  });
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
  setScene(next);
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
    paintTag(draw(scene), text, at, { ...bounds(), scale: 1.7 * grown });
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
  if (drawQueued || !surface.side) return;
  drawQueued = true;
  requestAnimationFrame(() => {
    drawQueued = false;
    if (animating) return;
    draw(scene);
    if (surface.isZooming()) redraw();
  });
}

/**
 * @template {Piece} P
 * @param {P} piece
 */
const onScreen = (piece) => ({ ...piece, at: oriented.toScreen(piece.at) });

/**
 * @param {Scene} within
 * @param {number} id
 */
const pieceById = (within, id) => within.pieces.filter((piece) => piece.id === id)[0];

const bounds = () => ({ size: oriented.shape.size, view: surface.view });

/** @param {Scene} shown */
function draw(shown) {
  const ctx = surface.beginFrame();
  const { toScreen } = oriented;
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
  const standing = piles(shown.pieces).map(onScreen);
  for (const pile of standing) paintPiece(ctx, pile);
  paintCounts(ctx, standing);
  for (const { piece, text } of shown.marks ?? []) {
    paintTag(ctx, text, placed(piece).at, { ...bounds(), fill: shades("red").dark });
  }
  for (const { badge, landing, best } of choices) {
    const fill = best ? shades("green").dark : undefined;
    if (badge) paintTag(ctx, badge, toScreen(landing), { ...bounds(), fill });
  }
  return ctx;
}

/**
 * What a pointer means. A piece that can move wins over a slightly nearer one that cannot, and
 * over where it would land unless that is lit.
 * @param {MouseEvent} event
 * @returns {Target | undefined}
 */
function targetNear(event) {
  if (!scene.tappable) return undefined;
  const [x, y] = surface.pointOf(event);
  const choices = scene.choices ?? [];
  /** @type {(target: Target, at: Point, handicap: number) => {target: Target, distance: number}} */
  const aim = (target, at, penalty) => {
    const [px, py] = oriented.toScreen(at);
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
  highlight(choice);
});
canvas.addEventListener("pointerleave", () => highlight(undefined));

zoom.onToggle(redraw);
surface.onCleared(() => {
  zoom.reframe();
  draw(scene);
  if (surface.isZooming()) redraw();
});
