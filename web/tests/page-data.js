// A small form, in the shape of the one that the build writes into the page.

const field = (options, needs = [{}]) => ({ default: options[0] ?? "", options, needs });
const LANGUAGES = ["en", "ca", "es", "es-CO"];
const kinds = ["medium", "hard", "expert", "person"];

export const MESSAGES = `
house-mine = Mine
house-set-aside = Saved as { $name }
house-not-stored = Not saved
house-reseated = { $n } players
`;

export const pageData = {
  form: {
    fields: {
      preset: field(["one-die", "two-dice"]),
      dice: field([1, 2]),
      barriers: field([true, false]),
      teams: field([false, true], [{ players: 4 }]),
      starter: field(["roll-off", "yellow", "blue", "red", "green"]),
      players: { ...field([2, 3, 4, 5]), default: 4 },
      board: field([4, 6]),
      colour: field(["yellow", "blue", "red", "green", "orange", "purple"]),
      seating: field(["opposite"]),
      face: field(["smile", "cat", "bear", "rabbit"]),
      party: field([]),
      regulars: field([]),
      speed: field(["normal", "slow"]),
      language: field(LANGUAGES),
      ...Object.fromEntries([2, 3, 4, 5].map((n) => [`seat${n}`, field(kinds)])),
      ...Object.fromEntries(["", 2, 3, 4, 5].map((n) => [`name${n}`, field([])])),
    },
    presets: { "one-die": { dice: 1, barriers: true }, "two-dice": { dice: 2, barriers: true } },
    standard: { teams: false, starter: "roll-off" },
    saved: ["preset", "dice", "barriers", "teams", "starter"],
    person: "person",
    fewestPeople: 2,
    otherSeats: [2, 3, 4, 5],
    seatings: {
      "2 4 opposite": { board: 4, gaps: [0, 2] },
      "3 4 opposite": { board: 4, gaps: [0, 1, 2] },
      "4 4 opposite": { board: 4, gaps: [0, 1, 2, 3] },
      "5 4 opposite": { board: 6, gaps: [0, 1, 2, 3, 4] },
    },
  },
  languages: Object.fromEntries(
    LANGUAGES.map((tag) => [tag, { page: tag, whole: `all of ${tag}` }]),
  ),
  links: { room: true, game: false },
};
