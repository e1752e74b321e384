// Paints a scene on the empty board, layer by layer.

import {
  paintArrow,
  paintLanding,
  paintNumber,
  paintPath,
  paintSights,
  paintTag,
} from "./marks.js";
import { mix, piles } from "./motion.js";
import { shades } from "./palette.js";
import { paintBarrier, paintCounts, paintPiece } from "./pieces.js";

/** The radius of a piece that can move. */
const RAISED = 0.64;

/**
 * @param {import("./drawing.js").Context} ctx
 * @param {Scene} scene
 * @param {import("./orientation.js").Transform} toScreen
 * @param {import("./marks.js").Bounds} bounds
 * @param {{lookedAt?: number, rise: number}} offer The move that the pointer rests on, and how far
 *   the pieces that can move have risen, from 0 to 1.
 */
export function paintScene(ctx, scene, toScreen, bounds, { lookedAt, rise }) {
  const pieces = scene.pieces.map((piece) => ({ ...piece, at: toScreen(piece.at) }));
  const placed = (/** @type {number} */ id) => pieces.filter((piece) => piece.id === id)[0];
  const choices = (scene.choices ?? []).map((choice, index) => ({
    ...choice,
    landing: toScreen(choice.landing),
    number: choice.number && { ...choice.number, at: toScreen(choice.number.at) },
    lit: choice.lit || index === (lookedAt ?? scene.shown),
    from: placed(choice.piece),
  }));

  // Where a piece stands on the printed number, that goes on the tag instead.
  const isFree = (/** @type {SquareNumber} */ { at: [x, y] }) =>
    pieces.every(({ at }) => Math.hypot(at[0] - x, at[1] - y) > 0.7);

  for (const [one, other] of scene.barriers) paintBarrier(ctx, placed(one), placed(other));
  for (const { via, landing, from, lit } of choices) {
    if (lit) paintPath(ctx, via.map(toScreen), from.colour);
    paintLanding(ctx, landing, from.colour, lit);
  }
  for (const course of scene.mistake ?? []) paintArrow(ctx, course.map(toScreen));
  const standing = piles(pieces);
  const movable = standing.filter(({ at }) => choices.some(({ from }) => `${from.at}` === `${at}`));
  for (const pile of movable) {
    pile.radius = mix(pile.radius, Math.max(pile.radius, RAISED * bounds.scale), rise);
    paintPiece(ctx, { ...pile, lift: 0.25 * rise, ringed: true });
  }
  // Over the pieces that have grown, which would otherwise hide their neighbours.
  for (const pile of standing) if (!movable.includes(pile)) paintPiece(ctx, pile);
  for (const { landing, number, captures, from, lit } of choices) {
    if (captures) paintSights(ctx, landing, lit);
    if (number && isFree(number)) paintNumber(ctx, number, from.colour, bounds);
  }
  paintCounts(ctx, standing);

  for (const { piece, text } of scene.marks ?? []) {
    paintTag(ctx, text, placed(piece).at, bounds, shades("red").dark);
  }
  for (const { badge, landing, best, number } of choices) {
    const text = [number && !isFree(number) && number.text, badge].filter(Boolean).join(" · ");
    if (text) paintTag(ctx, text, landing, bounds, best ? shades("green").dark : undefined);
  }
}
