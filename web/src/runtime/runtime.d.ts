/** Paths from the site's root, and sizes in bytes. The build defines it. */
declare const RUNTIME: {
  pyscript: string;
  pyscriptParts: string[];
  pyodide: string;
  library: string;
  game: string;
  /** Each file that is fetched only when it is needed. */
  later: Record<string, { folder: string; integrity: string }>;
  lock: { version: string; info: object };
  sizes: Record<string, number>;
};
