// Written by `python3 -m parchis.tools.build.declarations` from parchis/app/boundary. Do not edit.

type Point = [number, number];
type Value = string | number | boolean;
type Settings = Record<string, Value>;
type Message = Messages[keyof Messages];
type Effect = { [Kind in keyof Effects]: { do: Kind } & Effects[Kind] }[keyof Effects];

type SquareShape = {
  outline: Array<[number, number]>;
  coloured: boolean;
  numbers: Array<number> | null;
  rung: number | null;
  label: [number, number];
  star: [number, number] | null;
};

type BoardShape = {
  size: number;
  colours: Array<string>;
  squareWidth: number;
  corner: [number, number];
  squares: Array<SquareShape>;
  yard: Array<[number, number]>;
  nest: [number, number];
  nestRadius: number;
  slots: Array<[number, number]>;
  slotRadius: number;
  goal: Array<[number, number]>;
};

type PiecesPreview = {
  when: Record<string, boolean | number | string>;
  spots: Array<[[number, number], number]>;
  barriers: Array<Array<number>>;
};

type SquaresPreview = {
  when: Record<string, boolean | number | string>;
  unsafe: Array<number>;
};

type Previews = {
  pieces: Array<PiecesPreview>;
  squares: Array<SquaresPreview>;
};

type Player = {
  colour: string;
  name: string;
};

type SeatChoice = {
  colour: string;
  name: string;
  player: string;
};

type Portrait = {
  colour: string;
  name: string;
  face: string;
  mood: string;
  level: string;
};

type Placing = {
  colour: string;
  name: string;
  face: string;
  mood: string;
  level: string;
  place: number;
  ordinal: string;
  home: string;
};

type Verdict = {
  headline: string;
  title: string;
  sentence: string;
};

type ScoreRow = {
  label: string;
  wins: Array<number>;
};

type Winner = {
  colour: string;
  name: string;
  face: string;
  mood: string;
  level: string;
  wins: number;
};

type GroupWins = {
  games: string;
  players: Array<Winner>;
};

type Whereabouts = {
  colour: string;
  name: string;
  places: string;
  way: string;
};

type GuideSection = {
  title: string;
  lines: Array<string>;
};

type GameRow = {
  key: string;
  title: string;
  rules: string;
  started?: string;
  seats: Array<Player>;
  finished: boolean;
};

type RenewedSummary = {
  key: string;
  summary: unknown;
};

type ChanceLine = {
  colour: string;
  chances: Array<number>;
};

type PlayerReview = {
  colour: string;
  name: string;
  skill: string;
  luck: string;
};

type MistakeRow = {
  text: string;
  cost: string;
  message: Message;
};

type Learner = {
  colour: string;
  verdict: string;
  remarks: string;
  practise: Button | null;
  mistakes: Array<MistakeRow>;
};

type Trend = {
  name: string;
  verdict: string;
  heights: Array<number>;
  label: string;
};

type PlayerStatistics = {
  name: string;
  captures: string;
  faces: Array<number>;
  expected: number;
  caption: string;
  verdict: string;
};

type Question = {
  title: string;
  about: string;
  yes: string;
  no: string;
};

type Button = {
  label: string;
  message: Message;
  question?: Question;
};

type Piece = {
  id: number;
  colour: string;
  at: [number, number];
  radius: number;
};

type SquareNumber = {
  text: string;
  at: [number, number];
};

type Choice = {
  step: number;
  count: number;
  piece: number;
  action: string;
  route: string;
  caption: string;
  via: Array<[number, number]>;
  landing: [number, number];
  number: SquareNumber | null;
  captures: boolean;
  badge: string;
  lit?: boolean;
  chance?: string | null;
  best?: boolean;
};

type PieceLabel = {
  piece: number;
  text: string;
};

type Scene = {
  pieces: Array<Piece>;
  barriers: Array<Array<number>>;
  choices?: Array<Choice>;
  shown?: number | null;
  tappable?: Array<number>;
  marks?: Array<PieceLabel>;
  mistake?: Array<Array<[number, number]>>;
};

type TrayToken = {
  colour: string;
  face: number;
  value: number;
  spent: boolean;
  label: string;
};

type PiecesHome = {
  home: number;
  needed: number;
  label: string;
};

type SeatPlate = {
  colour: string;
  name: string;
  face: string;
  mood: "calm" | "cheer" | "gloat" | "wince" | "sulk" | "asleep";
  dice: Array<number>;
  progress: PiecesHome;
  place: string;
  level: string;
  partner: string | null;
  isHere: boolean;
};

type ReplayControls = {
  step: number;
  total: number;
  running: boolean;
  playable: boolean;
  reviewable: boolean;
  label: string;
};

type Frame = {
  pieces: Array<Piece>;
  barriers: Array<Array<number>>;
  choices?: Array<Choice>;
  shown?: number | null;
  tappable?: Array<number>;
  marks?: Array<PieceLabel>;
  mistake?: Array<Array<[number, number]>>;
  seats: Array<SeatPlate>;
  player: string | null;
  headline: string;
  detail: string;
  explains?: boolean;
  tray: Array<TrayToken>;
  dice: number;
  at?: string;
  toRoll?: number;
  picked?: number | null;
  playable?: Array<number>;
  replay?: ReplayControls;
  hint?: boolean;
  undo?: boolean;
  redo?: boolean;
  verdict?: "right" | "wrong";
  answer?: Message;
  buttons?: Array<Button>;
};

type Travel = {
  piece: number;
  via: Array<[number, number]>;
  time: number;
  struck: boolean;
  counted: boolean;
  scores: boolean;
};

type LogLine = {
  colour: string | null;
  text: string;
  notable: boolean;
};

type FormField = {
  default: boolean | number | string;
  options: Array<boolean | number | string>;
  needs: Array<Record<string, boolean | number | string>>;
  unit: string;
};

type Seating = {
  board: number;
  gaps: Array<number>;
};

type Duration = {
  alone: string;
  people: string;
};

type Lengths = {
  durations: Record<string, Duration>;
  endless: Array<Record<string, Array<boolean | number | string>>>;
  long: Array<Record<string, Array<boolean | number | string>>>;
  shortest: string;
};

type Form = {
  fields: Record<string, FormField>;
  nameLength: number;
  presets: Record<string, Record<string, boolean | number | string>>;
  houseRules: Record<string, Array<string>>;
  standard: Record<string, boolean | number | string>;
  person: string;
  fewestPeople: number;
  computerFaces: Record<string, string>;
  otherSeats: Array<number>;
  saved: Array<string>;
  preferences: Array<string>;
  lobbysOwn: Array<string>;
  seatings: Record<string, Seating>;
};

type Language = {
  name: string;
  isDraft: boolean;
  page: string;
  whole: string;
};

type PageData = {
  board: Record<string, BoardShape>;
  form: Form;
  languages: Record<string, Language>;
  lengths: Lengths;
  preview: Previews;
  links: Record<string, boolean>;
  maxFileBytes: number;
};

type Limits = {
  bytes: number;
  notes: number;
  links: number;
};

type RemoteEnd = {
  id: string;
  sdp: string;
  candidates: Array<[string, number]>;
  life: number;
};

type StatusBanner = {
  text: string;
  brief: string;
  buttons: Array<Button>;
  grave: boolean;
};

type RoomLink = {
  code: string;
  fragment: string;
  text: string;
};

type SeatMenu = {
  label: string;
  options: Record<string, string>;
  message: Messages["set_colour"] | Messages["set_level"];
};

type LobbyPlace = {
  colour: string;
  side: "left" | "right";
  row: number;
};

type LobbySeat = {
  colour: string;
  side: "left" | "right";
  row: number;
  name: string;
  face: string;
  mood: string;
  note: string;
  caption: string;
  team: number | null;
  own: number | null;
  menu: SeatMenu | null;
  remove: Button | null;
};

type LobbyTable = {
  facing: string;
  direction: string;
  colours: Array<string>;
  switches: Record<string, boolean | number | string>;
  rows: number;
  seats: Array<LobbySeat>;
  empty: Array<LobbyPlace>;
};

type BoardMenu = {
  options: Array<[number, string]>;
  value: number;
};

type Companions = {
  names: Array<string>;
  faces: Array<string>;
  labels: Array<[string, string]>;
  mayAdd: boolean;
  note: string;
};

type Lobby = {
  facing: string;
  direction: string;
  colours: Array<string>;
  switches: Record<string, boolean | number | string>;
  rows: number;
  seats: Array<LobbySeat>;
  empty: Array<LobbyPlace>;
  invitation: RoomLink | null;
  addComputer: Button | null;
  board: BoardMenu;
  title: string;
  rules: Array<string>;
  length: Array<string>;
  hosting: boolean;
  ownRules: boolean;
  alone: boolean;
  locked: boolean;
  teams: boolean;
  asksName: boolean;
  companions: Companions | null;
  beforeStart: Question | null;
};

type ChatLine = {
  colour: string;
  name: string;
  id: string;
  face: string;
  text: string;
  typed: boolean;
  emoji: string | null;
  note: string;
};

type Speaker = {
  key: string;
  colour: string;
  name: string;
  face: string;
  link: string | null;
  muted: boolean;
  hushed: boolean;
  muteLabel: string;
  hushLabel: string;
};

type Chat = {
  colour: string;
  face: string;
  lines: Array<ChatLine>;
  others: Array<Speaker>;
  phrases: Record<string, string>;
  emoji: Array<string>;
  shortcuts: Array<string>;
  strangers: boolean;
  mayType: boolean;
  longest: number;
  voiceNote: string;
};

type DirectInvitation = {
  title: string;
  about: string;
  label: string;
  text: string;
  fragment: string;
  status: string;
  inviting: boolean;
};

type SeatMark = {
  state: "missing" | "stepped-away" | "relayed" | "voice" | "muted";
  label: string;
};

type CheckedRoll = {
  number: number;
  colour: string | null;
  text: string;
  proof: string;
  marked: boolean;
};

type SavedSeat = {
  key: string;
  address: string;
  memory: string;
  game: string;
  record: string;
};

type Notices = {
  topic: string;
  id: string;
  skew: number;
  notices: Array<[string, string, string]>;
};

type Kept = {
  head: string;
  keep: number;
  first: boolean;
};

type SavedGame = {
  key: string;
  text: string;
  after?: Kept;
  summary: unknown;
  finished: boolean;
  updated?: number;
};

type ListedGame = {
  key: string;
  summary: unknown;
  updated?: number;
  text?: string;
};

type Rating = {
  choices: number;
  accuracy: number;
  puzzles: Array<string>;
};

type Addition = {
  game: SavedGame;
  replaces: string | null;
};

type RuleSet = {
  name: string;
  values: Record<string, boolean | number | string>;
};

type Preferences = {
  settings: Record<string, boolean | number | string>;
  house: Record<string, Record<string, boolean | number | string>>;
  rules: Array<RuleSet>;
};

type ReplayBookmark = {
  key: string;
  step: number;
};

type QueueBookmark = {
  queue: boolean;
};

type Exercise = {
  id: string;
  puzzle: string;
  seats: Array<[string, string, string | null]>;
  yours: boolean;
};

type PuzzleBookmark = {
  key: string;
  direction: string;
  exercises: Array<Exercise>;
  found: Array<string>;
  number: number;
  stage: "trying" | "answered" | "ended";
  moves: Array<Array<number>>;
  tried: Array<Array<number>>;
  peeked: boolean;
};

type LessonBookmark = {
  lesson: number;
  actions: Array<Array<number>>;
};

type Messages = {
  hello: {
    type: "hello";
  };
  apply_settings: {
    type: "apply_settings";
  };
  unavailable: {
    type: "unavailable";
    phrase?: string;
    link?: string;
  };
  start: {
    type: "start";
    pass_and_play: boolean;
  };
  rematch: {
    type: "rematch";
  };
  invite: {
    type: "invite";
  };
  quick_match: {
    type: "quick_match";
  };
  tutorial: {
    type: "tutorial";
  };
  watch_again: {
    type: "watch_again";
  };
  review: {
    type: "review";
  };
  practise: {
    type: "practise";
    colour: string;
    number?: number | null;
  };
  daily_puzzle: {
    type: "daily_puzzle";
    day: string;
  };
  own_puzzles: {
    type: "own_puzzles";
    games: Array<ListedGame>;
    solved: Array<string>;
  };
  back: {
    type: "back";
  };
  leave: {
    type: "leave";
  };
  step_out: {
    type: "step_out";
  };
  resume: {
    type: "resume";
    game: SavedGame;
    room?: string | null;
  };
  replay: {
    type: "replay";
    game: SavedGame;
  };
  import: {
    type: "import";
    file: string;
    size: number;
  };
  link: {
    type: "link";
    text: string;
    as_reply?: boolean;
  };
  return: {
    type: "return";
    place: ReplayBookmark | LessonBookmark | QueueBookmark | PuzzleBookmark;
    game?: SavedGame | null;
  };
  load: {
    type: "load";
  };
  cancel: {
    type: "cancel";
  };
  merge: {
    type: "merge";
    games: Array<SavedGame>;
    source: "backup" | "import" | "replay";
    preferences?: Preferences | null;
    saved?: Array<SavedGame>;
  };
  export: {
    type: "export";
    game?: SavedGame | null;
  };
  share: {
    type: "share";
    game?: SavedGame | null;
  };
  save_shown: {
    type: "save_shown";
  };
  list_games: {
    type: "list_games";
    games: Array<ListedGame>;
  };
  statistics: {
    type: "statistics";
    games: Array<ListedGame>;
  };
  list_puzzles: {
    type: "list_puzzles";
    day: string;
    games: Array<ListedGame>;
    solved: Array<string>;
  };
  ask_trends: {
    type: "ask_trends";
    games: Array<ListedGame>;
    key?: string;
  };
  rate: {
    type: "rate";
    game?: SavedGame | null;
  };
  leave_unrated: {
    type: "leave_unrated";
  };
  ask_score: {
    type: "ask_score";
    games: Array<ListedGame>;
  };
  name_downloads: {
    type: "name_downloads";
  };
  guide: {
    type: "guide";
  };
  describe_board: {
    type: "describe_board";
  };
  share_rules: {
    type: "share_rules";
    name: string;
    values: Record<string, boolean | number | string>;
  };
  back_up: {
    type: "back_up";
    preferences: Preferences;
    games: Array<SavedGame>;
  };
  roll: {
    type: "roll";
    at: string;
  };
  move: {
    type: "move";
    at: string;
    step: number;
    count: number;
  };
  pick: {
    type: "pick";
    at: string;
    token: number;
  };
  tap: {
    type: "tap";
    at: string;
    piece: number;
    previewed: boolean;
    count?: number | null;
  };
  hint: {
    type: "hint";
    at: string;
  };
  wake: {
    type: "wake";
    at: string;
  };
  timeout: {
    type: "timeout";
    at: string;
  };
  stand_in: {
    type: "stand_in";
    at: string;
  };
  next_lesson: {
    type: "next_lesson";
    at: string;
  };
  undo: {
    type: "undo";
  };
  redo: {
    type: "redo";
  };
  retry: {
    type: "retry";
    at: string;
  };
  show_answer: {
    type: "show_answer";
    at: string;
  };
  next_puzzle: {
    type: "next_puzzle";
    at: string;
  };
  share_puzzle: {
    type: "share_puzzle";
  };
  seek: {
    type: "seek";
    to: number;
  };
  skip: {
    type: "skip";
    by: number;
  };
  run: {
    type: "run";
  };
  offer_play_on: {
    type: "offer_play_on";
  };
  play_on: {
    type: "play_on";
    step: number;
    players: Record<string, string>;
  };
  advance: {
    type: "advance";
    step: number;
  };
  report: {
    type: "report";
    code: string;
    device: SavedSeat | null;
    links: Array<string>;
    found: Array<string>;
    packets: Array<[string, string, string]>;
    echoes: Array<string>;
    relays: [number, number] | null;
    hidden: boolean;
    voice: boolean;
    recalled: string | null;
    board: Notices | null;
    muted?: boolean;
  };
  show: {
    type: "show";
  };
  ousted: {
    type: "ousted";
  };
  share_room: {
    type: "share_room";
  };
  fair_dice: {
    type: "fair_dice";
  };
  say_farewell: {
    type: "say_farewell";
    code: string;
  };
  play_computer: {
    type: "play_computer";
  };
  keep_waiting: {
    type: "keep_waiting";
  };
  change_table_size: {
    type: "change_table_size";
    players: number;
  };
  set_companions: {
    type: "set_companions";
    names: Array<string>;
    faces?: Array<string>;
  };
  ask_to_play: {
    type: "ask_to_play";
  };
  ask_for_seat: {
    type: "ask_for_seat";
    colour?: string;
  };
  answer_latecomer: {
    type: "answer_latecomer";
    key: string;
    agrees: boolean;
  };
  begin: {
    type: "begin";
    without_awaited?: boolean;
  };
  lock: {
    type: "lock";
    locked: boolean;
  };
  set_teams: {
    type: "set_teams";
    teams: boolean;
  };
  remove_player: {
    type: "remove_player";
    key: string;
  };
  set_colour: {
    type: "set_colour";
    colour: string;
    value: string;
  };
  set_level: {
    type: "set_level";
    colour: string;
    value: string;
  };
  use_own_rules: {
    type: "use_own_rules";
  };
  say: {
    type: "say";
    text: string;
  };
  say_phrase: {
    type: "say_phrase";
    phrase: string;
  };
  trust: {
    type: "trust";
    trusts: boolean;
  };
  toggle_chat: {
    type: "toggle_chat";
    key: string;
  };
  toggle_voice: {
    type: "toggle_voice";
    key: string;
  };
  invite_directly: {
    type: "invite_directly";
  };
  show_invitation: {
    type: "show_invitation";
    open: boolean;
  };
  described: {
    type: "described";
    id: string;
    sdp: string;
  };
  connected: {
    type: "connected";
    id: string;
  };
  connection_failed: {
    type: "connection_failed";
    id: string;
  };
};

type Effects = {
  home: object;
  table: {
    screen: "game" | "replay";
    board: number;
    facing: string;
    direction: string;
    unsafe: Array<number>;
  };
  lesson: object;
  puzzle: object;
  lobby: object;
  online: {
    fragment: string;
  };
  start_bridge: object;
  address: {
    fragment: string | null;
  };
  bookmark: {
    place: ReplayBookmark | LessonBookmark | QueueBookmark | PuzzleBookmark;
  };
  mark_playing: {
    key: string;
  };
  view: {
    frame: Frame;
  };
  animate: {
    frame: Frame;
    sound: string | null;
    pause: number;
    tumble: number;
    travel: Travel | null;
    cheer: PieceLabel | null;
    banner: string;
  };
  log: {
    lines: Array<LogLine>;
    keep: number | null;
  };
  set_timer: {
    after: number;
    message: Message;
    steady: boolean;
    countdown: number;
    turn: string;
  };
  cancel_timer: object;
  again: {
    message: Message;
  };
  rate_on: object;
  fetch: {
    file: string;
    message: Message;
    otherwise: Message;
  };
  keep_offline: {
    files: Array<string>;
  };
  progress: {
    share: number;
  };
  stop_waiting: object;
  request_report: object;
  hang_up: object;
  save_game: {
    game: SavedGame;
  };
  look_up_games: {
    ids: Array<string>;
    message: Messages["merge"];
  };
  save_games: {
    games: Array<Addition>;
    done: string;
    failed: string;
  };
  save_summaries: {
    games: Array<RenewedSummary>;
  };
  save_ratings: {
    key: string;
    ratings: Record<string, Rating>;
  };
  solved: {
    id: string;
  };
  restore: {
    preferences: Preferences;
    done: string;
  };
  download: {
    name: string;
    text: string;
  };
  share: {
    fragment: string;
    about: "game" | "room" | "rules" | "puzzle";
  };
  pass_on: {
    code: string;
    link: string;
  };
  notice: {
    text: string;
    brief: boolean;
  };
  results: {
    game: string;
    verdict: Verdict;
    caption: Verdict;
    file: string;
    places: Array<Placing>;
    rematch: boolean;
    note: string;
    cheered: boolean;
  };
  score: {
    game: string;
    colours: Array<string>;
    rows: Array<ScoreRow>;
  };
  guide: {
    sections: Array<GuideSection>;
  };
  games: {
    rows: Array<GameRow>;
  };
  choose_seats: {
    step: number;
    about: string;
    seats: Array<SeatChoice>;
    players: Record<string, string>;
  };
  board_description: {
    players: Array<Whereabouts>;
  };
  rules: {
    name: string;
    values: Record<string, boolean | number | string>;
    lines: Array<string>;
  };
  reviewing: {
    share: number;
  };
  review: {
    key: string;
    learners: Array<Learner>;
    players: Array<PlayerReview>;
    chart: string;
    lines: Array<ChanceLine>;
    summary: string;
    about: string;
  };
  trends: {
    grades: Array<string>;
    people: Array<Trend>;
    note: string;
    unrated: string | null;
  };
  puzzles: {
    daily: string;
    own: string;
    unrated: string | null;
  };
  open_review: object;
  statistics: {
    groups: Array<GroupWins>;
    results: Array<Array<string>>;
    players: Array<PlayerStatistics>;
  };
  connect: {
    code: string;
    topic: string;
    limits: Limits;
  };
  save_room: {
    game: SavedGame | null;
    key: string | null;
    memory: string;
    hosts: boolean;
    farewell: boolean;
  };
  recall: {
    id: string;
  };
  announce: {
    briskly: boolean;
  };
  post: {
    unsigned: Array<string>;
    signed: Array<string>;
    sealed: Array<[string, string]>;
    route: "links" | "relays" | "stored";
  };
  forward: {
    links: Array<string>;
    packet: string;
  };
  post_notice: {
    body: string;
    secret: string;
    readers: Array<string>;
  };
  offer: {
    id: string;
  };
  answer: {
    invitation: RemoteEnd;
  };
  accept: {
    reply: RemoteEnd;
  };
  show_pending: object;
  room: {
    banner: StatusBanner | null;
    lobby: Lobby | null;
    queue: LobbyTable | null;
    chat: Chat | null;
    invitation: DirectInvitation | null;
    marks: Record<string, SeatMark>;
    rematch: string;
    bound: "" | "seat" | "room";
  };
  clear_room: object;
  fair_dice: {
    about: Array<string>;
    findings: Array<string>;
    rolls: Array<CheckedRoll>;
  };
  unsent: {
    text: string;
  };
};
