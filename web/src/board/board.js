// The canvas. It is told what to show and what may be tapped, and draws only when that changes.

import { data } from "../data.js";
import { prefersReducedMotion } from "../dom.js";
import { paintTrail } from "./marks.js";
import { paintBanner, paintCount, paintFireworks, paintHit, paintRipple } from "./moments.js";
import { animate, piecesInMotion, pop } from "./motion.js";
import { orient } from "./orientation.js";
import * as overlays from "./overlays.js";
import { paintScene } from "./picture.js";
import * as surface from "./surface.js";
import * as zoom from "./zoom.js";

/** How far from a piece, in squares, a tap still counts: about a fingertip on a phone. */
const REACH = 1.7;
/** Milliseconds that the pointer or the focus rests on a move's button before the view goes to it. */
const DWELL = 250;
/** Milliseconds for pieces to glide to new places. */
const GLIDE = 480;
/** Milliseconds for the pieces that can move to rise. */
const RISE = 220;
/** Marks are never smaller than they are where a square's short side has this many CSS pixels. */
const READABLE = 17;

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
/** @type {{points: Point[], colour: string} | undefined} Of the last move, until the next. */
let trail;
/** When the moves on offer were first shown. */
let offeredAt = 0;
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
  overlays.clear();
  trail = undefined;
  surface.setBoard({ board: oriented, unsafe });
  setScene(fits ? scene : { pieces: [], barriers: [] });
  redraw();
}

/** @param {Scene} next */
export function show(next) {
  const appearance = (/** @type {Scene} */ s) =>
    JSON.stringify([
      s.pieces,
      s.barriers,
      s.choices,
      s.shown,
      s.marks,
      s.mistake,
      Boolean(s.tappable),
    ]);
  const changed = appearance(scene) !== appearance(next);
  if (changed) setScene(next);
  else scene = next;
  if (changed || hovered !== undefined) redraw();
  hovered = undefined;
}

/** @param {Scene} next */
function setScene(next) {
  if (next.choices || !haveSamePieces(scene, next)) trail = undefined;
  if (next.choices && !scene.choices && !prefersReducedMotion()) offeredAt = performance.now();
  scene = next;
  clearTimeout(dwelling);
  const moves = ((next.tappable && next.choices) || []).map(({ piece, landing }) =>
    [pieceById(next, piece).at, landing].map(oriented.toScreen),
  );
  zoom.offer(moves, oriented.shape.squareWidth, next.shown ?? undefined);
}

/** @type {(one: Scene, other: Scene) => boolean} */
const haveSamePieces = (one, other) => JSON.stringify(one.pieces) === JSON.stringify(other.pieces);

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
  if (!ms || prefersReducedMotion() || haveSamePieces(before, next)) return;
  const barriers = next.barriers.filter((pair) => before.barriers.map(String).includes(`${pair}`));
  await play(Math.min(ms, GLIDE), (progress) => {
    const pieces = piecesInMotion(before.pieces, next.pieces, undefined, progress, true);
    draw({ pieces, barriers });
  });
}

/**
 * @param {Scene} next
 * @param {Travel} travel
 */
export async function travelTo(next, travel) {
  const before = scene;
  const isSmooth = !prefersReducedMotion();
  const to = pieceById(next, travel.piece);
  const from = pieceById(before, travel.piece) ?? to;
  const barriers = next.barriers.filter((pair) => !pair.includes(travel.piece));
  const stops = [from.at, ...travel.via].map(oriented.toScreen);
  setScene(next);
  if (travel.struck) strike(onScreen(from), travel.time / 2);
  await play(travel.time, (progress) => {
    const pieces = piecesInMotion(before.pieces, next.pieces, travel, progress, isSmooth);
    const hops = Math.min(stops.length, Math.floor(progress * stops.length) + 1);
    trail = { points: stops.slice(0, hops), colour: from.colour };
    const ctx = draw({ pieces, barriers });
    if (travel.counted)
      paintCount(ctx, `${hops}`, onScreen(pieces[pieces.length - 1]), bounds(), 1);
  });
  trail = { points: stops, colour: from.colour };
  land(onScreen(to), travel);
}

/**
 * @param {Piece} piece
 * @param {number} ms
 */
function strike(piece, ms) {
  overlays.add(ms, (ctx, progress) => paintHit(ctx, piece, progress));
  if (prefersReducedMotion()) return;
  canvas.animate({ translate: ["0", "-4px 2px", "4px -2px", "-2px 1px", "0"] }, 260);
}

/**
 * @param {Piece} piece
 * @param {Travel} travel The one that it has finished.
 */
function land(piece, { scores, counted, via }) {
  if (scores) overlays.add(900, (ctx, progress) => paintFireworks(ctx, piece, progress));
  else overlays.add(260, (ctx, progress) => paintRipple(ctx, piece, progress));
  if (counted)
    overlays.add(400, (ctx) => paintCount(ctx, `${via.length + 1}`, piece, bounds(), 1.3));
}

/**
 * Pops a bonus up beside a piece.
 * @param {PieceLabel} cheer
 * @param {number} ms
 */
export function showBonus({ piece, text }, ms) {
  const earner = onScreen(pieceById(scene, piece));
  return popUp(ms, (ctx, size) => paintCount(ctx, text, earner, bounds(), 1.3 * size));
}

/**
 * @param {string} text
 * @param {number} ms
 */
export const showBanner = (text, ms) =>
  popUp(ms, (ctx, size) => paintBanner(ctx, text, bounds(), size));

/**
 * @param {number} ms
 * @param {(ctx: CanvasRenderingContext2D, size: number) => void} paint
 */
function popUp(ms, paint) {
  const isStill = prefersReducedMotion();
  return play(ms, (progress) => paint(draw(scene), isStill ? 1 : pop((progress * ms) / RISE)));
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
    drawUntilStill();
  });
}

function drawUntilStill() {
  const isRising = performance.now() - offeredAt < RISE;
  draw(scene);
  if (isRising || overlays.isAnyPlaying() || surface.isZooming()) redraw();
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

/** @returns {import("./marks.js").Bounds} */
function bounds() {
  const { view, side } = surface;
  const scale = Math.max(1, (READABLE * view.width) / (side || Infinity));
  return { size: oriented.shape.size, view, scale };
}

/** @param {Scene} shown */
function draw(shown) {
  const ctx = surface.beginFrame();
  const rise = pop((performance.now() - offeredAt) / RISE);
  if (trail) paintTrail(ctx, trail.points, trail.colour);
  paintScene(ctx, shown, oriented.toScreen, bounds(), { lookedAt: hovered, rise });
  overlays.paintAll(ctx);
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
  drawUntilStill();
});
