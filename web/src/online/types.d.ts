// The JSON that parchis/app/online sends.

interface Limits {
  bytes: number;
  notes: number;
  links: number;
}

interface News {
  text: string;
  buttons: Button[];
  grave: boolean;
}

interface Lobby {
  invitation: { code: string; fragment: string; text: string } | null;
  facing: string;
  direction: string;
  colours: string[];
  switches: Settings;
  seats: {
    colour: string;
    name: string;
    key?: string;
    note: string;
    menu: {
      label: string;
      options: Record<string, string>;
      value: string;
      message: Message;
    } | null;
    /** The label of the button that removes this player. */
    remove: string | null;
  }[];
  rules: string[];
  hosting: boolean;
  ownRules: boolean;
  alone: boolean;
  locked: boolean;
  teams: boolean;
}

interface Talk {
  colour: string;
  lines: { id: string; colour: string; name: string; text: string }[];
  others: {
    key: string;
    colour: string;
    name: string;
    /** Set while this player has voice on. */
    link: string | null;
    muted: boolean;
    hushed: boolean;
    muteLabel: string;
    hushLabel: string;
  }[];
  phrases: Record<string, string>;
  strangers: boolean;
  mayType: boolean;
  longest: number;
}

interface Hand {
  title: string;
  about: string;
  label: string;
  text: string;
  fragment: string;
  status: string;
  inviting: boolean;
}

/** The other side of a connection made by hand. */
interface Shake {
  id: string;
  sdp: string;
  candidates: [address: string, port: number][];
  life: number;
}

interface Effects {
  report: object;
  /** There is something new to ask for with "show". */
  nudge: object;
  connect: { code: string; topic: string; limits: Limits };
  /** The player has left, though the device has yet to say so to the others. */
  part: object;
  hang_up: object;
  store: { game: StoredGame | null; key: string | null; memory: string };
  post: { unsigned: string[]; signed: string[] };
  forward: { links: string[]; packet: string };
  pin: { body: string; secret: string; readers: string[] };
  offer: { id: string };
  answer: Shake;
  accept: Shake;
  room: {
    news: News | null;
    lobby: Lobby | null;
    talk: Talk | null;
    hand: Hand | null;
    rematch: string;
    /** Whether leaving would give up a seat in a game. */
    bound: boolean;
  };
  fair: {
    about: string[];
    findings: string[];
    rolls: {
      number: number;
      colour: string | null;
      text: string;
      proof: string;
      marked: boolean;
    }[];
  };
  unsent: { text: string };
}
