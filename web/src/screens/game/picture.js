// The picture of a result. It imports nothing, which would split the first screen's script.

/** @typedef {{players: Placing[], rows: ScoreRow[]}} Tally */
/** @typedef {typeof import("../../widgets/face.js").paintedShapes} Shapes */

const [WIDTH, HEIGHT, MARGIN] = [1080, 1350, 60];
const [MIDDLE, INNER] = [WIDTH / 2, WIDTH - 2 * MARGIN];
// It is seen on other people's screens, so it has the same paints in both themes.
const [CREAM, GOLD, SOFT, INK, CARD] = ["#fffaee", "#ffc629", "#cfe2d9", "#221d10", "#0f3229"];
const FAMILY = "Parchis, system-ui, sans-serif";

/** By place: the column from the middle, the paint, and the step's and the face's share of the room. */
const STEPS = [
  { column: 0, paint: GOLD, height: 0.5, face: 0.48 },
  { column: -1, paint: CREAM, height: 0.37, face: 0.37 },
  { column: 1, paint: "#e9a66b", height: 0.27, face: 0.37 },
];

/**
 * @param {Effects["results"]} results
 * @param {Tally | undefined} score
 * @param {Shapes} shapesOf
 * @returns {Promise<File>}
 */
export async function drawPicture({ caption, places, file }, score, shapesOf) {
  // The system's typeface will do if these cannot be had.
  await Promise.allSettled(
    [400, 700].map((weight) => document.fonts.load(`${weight} 1em Parchis`)),
  );
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const picture = new Picture(canvas, shapesOf);
  picture.felt(places);
  picture.paragraph(caption.headline, 50, 150, 112, CREAM, 700);
  picture.line("Parchís", MIDDLE, HEIGHT - 62, 64, INNER, GOLD);
  // From the foot up, so that the podium takes the height that is left.
  let bottom = HEIGHT - 120;
  if (score?.rows.length) bottom = picture.score(score, bottom) - 20;
  bottom = picture.highlight(caption, bottom) - 20;
  const below = places.filter(({ place }) => place > STEPS.length);
  if (below.length) bottom = picture.others(below, bottom);
  picture.podium(places, 205, bottom);
  await new Promise((resolve) => setTimeout(resolve)); // Encoding gets a task of its own.
  /** @type {Blob | null} */
  const blob = await new Promise((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new Error("The canvas gave no picture");
  return new File([blob], file, { type: blob.type });
}

/** A part that is given its `bottom` returns its top. */
class Picture {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Shapes} shapesOf
   */
  constructor(canvas, shapesOf) {
    this.shapesOf = shapesOf;
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.pen.textAlign = "center";
    this.pen.textBaseline = "middle";
    this.pen.lineCap = this.pen.lineJoin = "round";
  }

  /** @param {Placing[]} players Their colours are the confetti's. */
  felt(players) {
    const { pen } = this;
    const light = pen.createRadialGradient(MIDDLE, 380, 0, MIDDLE, 380, HEIGHT * 0.8);
    light.addColorStop(0, "#27735a");
    light.addColorStop(1, "#123a30");
    this.box(0, 0, WIDTH, HEIGHT, 0, "#7a4a22");
    this.box(16, 16, WIDTH - 32, HEIGHT - 32, 28, light);
    const styles = getComputedStyle(document.documentElement);
    for (let index = 0; index < 36; index++) {
      // Steps of irrational length scatter evenly.
      const [x, y] = [(index * 0.618) % 1, (index * 0.414) % 1];
      pen.save();
      pen.translate(MARGIN + x * INNER, 215 + y * (40 + 170 * Math.abs(x - 0.5)));
      pen.rotate(index);
      const paint = styles.getPropertyValue(`--${players[index % players.length].colour}-light`);
      this.box(-6, -10, 12, 20, 3, paint);
      pen.restore();
    }
  }

  /** @type {(players: Placing[], top: number, bottom: number) => void} */
  podium(players, top, bottom) {
    const [width, floor, nameHeight] = [INNER / 3, bottom - 12, 56];
    const room = floor - top - nameHeight;
    const steps = STEPS.slice(0, players.at(-1)?.place);
    const middle = MIDDLE + ((STEPS.length - steps.length) * width) / 2;
    for (const [index, { column, paint, height, face }] of steps.entries()) {
      const side = players.filter(({ place }) => place === index + 1);
      const [x, y, each] = [middle + column * width, floor - room * height, width / side.length];
      this.box(x - width / 2 + 5, y, width - 10, floor - y, [30, 30, 0, 0], paint);
      this.line(`${index + 1}`, x, y + room * 0.15, room * 0.22, width, INK);
      for (const [seat, player] of side.entries()) {
        const at = x + (seat + 0.5 - side.length / 2) * each;
        const size = Math.min(room * face, each);
        this.face(player, at, y - nameHeight - size * 0.45, size);
        this.line(player.name, at, y - nameHeight / 2, side.length > 1 ? 32 : 44, each - 12);
      }
    }
    this.box(MARGIN - 10, floor, INNER + 20, 12, 6, "#7a4a22");
  }

  /** @type {(players: Placing[], bottom: number) => number} */
  others(players, bottom) {
    const each = Math.min(INNER / players.length, 320);
    for (const [index, player] of players.entries()) {
      const x = MIDDLE + (index + 0.5 - players.length / 2) * each;
      this.face(player, x, bottom - 80, 84);
      this.line(`${player.place}`, x - 58, bottom - 76, 34, each, SOFT);
      this.line(player.name, x, bottom - 20, 32, each - 12);
    }
    return bottom - 132;
  }

  /** @type {(verdict: Verdict, bottom: number) => number} */
  highlight({ title, sentence }, bottom) {
    const top = bottom - 180;
    this.box(MARGIN, top, INNER, bottom - top, 32, CARD);
    this.line(title, MIDDLE, top + 46, 50, INNER, GOLD);
    this.paragraph(sentence, top + 76, 92, 40, CREAM, 400);
    return top;
  }

  /** @type {(score: Tally, bottom: number) => number} */
  score({ players, rows }, bottom) {
    const [labels, top] = [210, bottom - 140 - rows.length * 48];
    const each = (INNER - labels - 16) / players.length;
    this.box(MARGIN, top, INNER, bottom - top, 32, CARD);
    const rowAt = (/** @type {number} */ row) => top + 148 + row * 52;
    for (const [row, { label }] of rows.entries()) {
      this.line(label, MARGIN + labels / 2 + 8, rowAt(row), 32, labels, SOFT, 400);
    }
    for (const [index, { colour, face, name }] of players.entries()) {
      const x = MARGIN + labels + (index + 0.5) * each;
      this.face({ colour, face }, x, top + 52, 72);
      this.line(name, x, top + 102, players.length > 4 ? 20 : 28, each - 8, SOFT, 400);
      for (const [row, { wins }] of rows.entries()) {
        this.line(`${wins[index]}`, x, rowAt(row), row ? 34 : 54, each, row ? SOFT : CREAM);
      }
    }
    return top;
  }

  /** @type {(likeness: Parameters<Shapes>[0], x: number, y: number, size: number) => void} */
  face(likeness, x, y, size) {
    const { pen } = this;
    pen.save();
    pen.translate(x, y);
    pen.scale(size / 32, size / 32);
    for (const { path, paint, width } of this.shapesOf(likeness)) {
      pen.fillStyle = pen.strokeStyle = paint;
      pen.lineWidth = width ?? 1;
      if (width) pen.stroke(new Path2D(path));
      else pen.fill(new Path2D(path));
    }
    pen.restore();
  }

  /** @type {(x: number, y: number, width: number, height: number, corners: number | number[], paint: string | CanvasGradient) => void} */
  box(x, y, width, height, corners, paint) {
    this.pen.fillStyle = paint;
    this.pen.beginPath();
    this.pen.roundRect(x, y, width, height, corners);
    this.pen.fill();
  }

  /**
   * One line, shortened if it is too wide.
   * @type {(text: string, x: number, y: number, size: number, width: number, paint?: string, weight?: number) => void}
   */
  line(text, x, y, size, width, paint = CREAM, weight = 700) {
    const { pen } = this;
    pen.font = `${weight} ${size}px ${FAMILY}`;
    pen.fillStyle = paint;
    const letters = [...text];
    let fitted = text;
    while (pen.measureText(fitted).width > width && letters.pop()) {
      fitted = `${letters.join("").trimEnd()}…`;
    }
    pen.fillText(fitted, x, y);
  }

  /**
   * Whole, in the largest type up to `size` that fits.
   * @type {(text: string, top: number, height: number, size: number, paint: string, weight: number) => void}
   */
  paragraph(text, top, height, size, paint, weight) {
    const [width, leading] = [INNER - 50, size * 1.15];
    this.pen.font = `${weight} ${size}px ${FAMILY}`;
    const fits = (/** @type {string} */ line) => this.pen.measureText(line).width <= width;
    /** @type {string[]} */
    const lines = [];
    for (const word of text.split(" ")) {
      const isRoom = lines.length && fits(`${lines.at(-1)} ${word}`);
      lines.push(isRoom ? `${lines.pop()} ${word}` : word);
    }
    if (size > 12 && (lines.length * leading > height || !lines.every(fits))) {
      this.paragraph(text, top, height, size * 0.9, paint, weight);
      return;
    }
    for (const [index, line] of lines.entries()) {
      const y = top + height / 2 + (index + 0.5 - lines.length / 2) * leading;
      this.line(line, MIDDLE, y, size, width, paint, weight);
    }
  }
}
