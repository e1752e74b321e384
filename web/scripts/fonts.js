// node fonts.js DIR: cuts the two typefaces down to the letters of Spain's languages.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
// @ts-expect-error The package has no types.
import subsetFont from "subset-font";

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
const ACCENTED = "áàéèíïóòúüñç";
const LETTERS = `${ASCII}${ACCENTED}${ACCENTED.toUpperCase()}\xa0¡¿«»·ºª‘’“”…–×›`;

for (const name of ["fredoka", "nunito"]) {
  const path = `../node_modules/@fontsource/${name}/files/${name}-latin-600-normal.woff2`;
  const whole = readFileSync(new URL(path, import.meta.url));
  const options = { targetFormat: "woff2", noLayoutClosure: true, noHinting: true };
  writeFileSync(join(process.argv[2], `${name}.woff2`), await subsetFont(whole, LETTERS, options));
}
