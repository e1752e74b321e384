/** Paths from the site's root, and sizes in bytes. The build defines it. */
declare const RUNTIME: {
  pyscript: string;
  pyscriptParts: string[];
  pyodide: string;
  /** What Python needs to start, packed with xz. */
  packed: Record<"wasm" | "library" | "game", { path: string; size: number }>;
  /** Each file that is fetched only when it is needed. */
  later: Record<string, { folder: string; integrity: string }>;
  lock: { version: string; info: object };
};
