// The JSON that Python sends. parchis/app writes it; this file only names its shapes.

type Point = [number, number];
type Value = string | number | boolean;
type Settings = Record<string, Value>;
type Message = { type: string; [detail: string]: unknown };

interface PageData {
  board: {
    size: number;
    squares: {
      outline: Point[];
      colour: string | null;
      number: number | null;
      /** How far up a home column the square is. */
      rung: number | null;
      label: Point;
      star: Point | null;
    }[];
    homes: {
      colour: string;
      yard: Point[];
      centre: Point;
      slots: Point[];
      radius: number;
      goal: Point[];
    }[];
  };
  form: {
    fields: Record<string, { default: Value; options: Value[]; needs: Settings[] }>;
    nameLength: number;
    presets: Record<string, Settings>;
    houseRules: Record<string, string[]>;
    standard: Settings;
    person: string;
    otherSeats: number[];
    saved: string[];
    preferences: string[];
    lobbysOwn: string[];
    seatings: Record<string, string[]>;
  };
  words: Record<string, Record<string, string>>;
  preview: {
    scenes: (Scene & { when: Settings })[];
    squares: { when: Settings; unsafe: number[] }[];
  };
  /** Whether each kind of link leads online. */
  links: Record<string, boolean>;
  maxFileBytes: number;
}

interface Table {
  facing: string;
  direction: string;
  unsafe: number[];
}

interface Piece {
  id: number;
  colour: string;
  at: Point;
  radius: number;
}

interface Choice {
  step: number;
  count: number;
  piece: number;
  route: string;
  outcome: string;
  via: Point[];
  landing: Point;
  captures: boolean;
  badge: string;
  /** Whether its path is shown unasked. */
  lit?: boolean;
  chance?: string;
  best?: boolean;
}

interface Token {
  colour: string;
  face: number;
  value: number;
  spent: boolean;
  label: string;
}

interface Scene {
  pieces: Piece[];
  barriers: number[][];
  choices?: Choice[];
  shown?: number | null;
  tappable?: number[];
  marks?: Cheer[];
}

interface Frame extends Scene {
  seats: { colour: string; name: string; place: string; level: string; partner: string | null }[];
  player: string | null;
  headline: string;
  detail: string;
  tray: Token[];
  /** The point in the game that taps on this frame belong to. */
  at?: string;
  /** How many dice wait to be rolled, when that is the player's to do. */
  toRoll?: number;
  picked?: number | null;
  playable?: number[];
  replay?: { step: number; total: number; running: boolean; label: string; finished: boolean };
  /** Whether each can be asked for now. Left out where it never can. */
  hint?: boolean;
  undo?: boolean;
  redo?: boolean;
  buttons?: Button[];
}

interface Travel {
  piece: number;
  via: Point[];
  time: number;
  struck: boolean;
}

interface Cheer {
  piece: number;
  text: string;
}

interface Beat {
  frame: Frame;
  pause?: number;
  tumble?: number;
  travel?: Travel;
  cheer?: Cheer;
  sound?: string | null;
}

interface LogLine {
  colour: string | null;
  text: string;
  notable: boolean;
}

interface StoredGame {
  key: string;
  text: string;
  summary: unknown;
  finished: boolean;
  updated?: number;
}

interface RuleSet {
  name: string;
  values: Settings;
}

interface GameRow {
  key: string;
  title: string;
  rules: string;
  started?: string;
  seats: { colour: string; name: string }[];
  finished: boolean;
}

interface Button {
  label: string;
  message: Message;
}

interface Results {
  game: string;
  headline: string;
  rematch: boolean;
  note: string;
  cheered: boolean;
  places: { place: number; colour: string; name: string; level: string; home: string }[];
}

interface Effects {
  home: object;
  table: Table & { screen: string };
  remember: { key: string };
  save: { game: StoredGame };
  look_up: { ids: string[]; message: Message };
  keep: { games: { game: StoredGame; replaces: string | null }[]; done: string; failed: string };
  summaries: { games: { key: string; summary: unknown }[] };
  restore: { settings: Settings; house: Record<string, unknown>; rules: RuleSet[]; done: string };
  address: { fragment: string | null };
  bookmark: { place: { key?: string } };
  progress: { share: number };
  stop_waiting: object;
  log: { keep: number | null; lines: LogLine[] };
  beat: Beat;
  view: { frame: Frame };
  wake: { after: number; message: Message; countdown: number; steady: boolean; turn?: string };
  rest: object;
  lobby: object;
  online: { fragment: string };
  pass_on: { code: string; link: string };
  results: Results;
  guide: { sections: { title: string; lines: string[] }[] };
  games: { rows: GameRow[] };
  download: { name: string; text: string };
  share: { fragment: string; about: string };
  notice: { text: string; brief: boolean };
  again: { message: Message };
  lesson: object;
  open_review: object;
  survey: { players: { colour: string; name: string; places: string; way: string }[] };
  rules: { name: string; values: Settings; lines: string[] };
  reviewing: { share: number };
  review: {
    lines: { colour: string; chances: number[] }[];
    summary: string;
    players: { colour: string; name: string; luck: string; skill: string; best: string }[];
    mistakes: {
      title: string;
      rows: { text: string; cost: string; message: Message }[];
      none: string;
    }[];
  };
  statistics: {
    results: string[][];
    players: {
      name: string;
      captures: string;
      faces: number[];
      expected: number;
      caption: string;
      verdict: string;
    }[];
  };
}

type Effect = { [Name in keyof Effects]: { do: Name } & Effects[Name] }[keyof Effects];
