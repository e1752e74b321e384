// Every sound of the game, made from tones and noise. Times are in seconds from now.

/** @typedef {{length?: number, loudness?: number, to?: number, type?: OscillatorType}} Voice */

const C5 = 523.25;
const MAJOR = [0, 2, 4, 5, 7, 9, 11];

/** @param {number} semitones Above C5. */
const note = (semitones) => C5 * 2 ** (semitones / 12);

/** @type {AudioBuffer | undefined} */
let noise;

/**
 * From a fixed seed, since some draws would make a capture clip.
 * @param {BaseAudioContext} context
 */
function whiteNoise(context) {
  const buffer = context.createBuffer(1, context.sampleRate / 4, context.sampleRate);
  let state = 1;
  const next = () => {
    state = Math.imul(state, 1664525) + 1013904223;
    return (state | 0) / 2 ** 31;
  };
  buffer.copyToChannel(buffer.getChannelData(0).map(next), 0);
  return buffer;
}

/**
 * @param {AudioNode} output
 * @param {number} at
 * @param {number} length
 * @param {number} loudness
 * @param {AudioScheduledSourceNode} source
 * @param {AudioNode} [last] The end of the chain that begins with the source.
 */
function playFading(output, at, length, loudness, source, last = source) {
  const begin = output.context.currentTime + at;
  const fade = new GainNode(output.context, { gain: 0 });
  fade.gain.setValueAtTime(0, begin).linearRampToValueAtTime(loudness, begin + 0.004);
  fade.gain.exponentialRampToValueAtTime(loudness / 30, begin + length);
  fade.gain.linearRampToValueAtTime(0, begin + length + 0.02);
  last.connect(fade).connect(output);
  source.start(begin);
  source.stop(begin + length + 0.02);
}

/**
 * @param {AudioNode} output
 * @param {number} at
 * @param {number} pitch In hertz.
 * @param {Voice} voice `to` is the pitch that it slides to.
 */
function tone(output, at, pitch, { length = 0.2, loudness = 0.18, to = pitch, type = "triangle" }) {
  const oscillator = new OscillatorNode(output.context, { type, frequency: pitch });
  const begin = output.context.currentTime + at;
  oscillator.frequency
    .setValueAtTime(pitch, begin)
    .exponentialRampToValueAtTime(to, begin + length);
  playFading(output, at, length, loudness, oscillator);
}

/**
 * A burst of noise about a pitch.
 * @param {AudioNode} output
 * @param {number} at
 * @param {number} pitch
 * @param {number} loudness
 */
function burst(output, at, pitch, loudness, length = 0.03, Q = 4) {
  const { context } = output;
  noise ??= whiteNoise(context);
  const source = new AudioBufferSourceNode(context, { buffer: noise });
  const body = new BiquadFilterNode(context, { type: "bandpass", frequency: pitch, Q });
  playFading(output, at, length, loudness, source, source.connect(body));
}

/**
 * Something hard on wood.
 * @param {AudioNode} output
 * @param {number} at
 * @param {number} pitch
 * @param {number} loudness
 */
function knock(output, at, pitch, loudness) {
  tone(output, at, pitch, { length: 0.045, loudness, to: 0.8 * pitch, type: "sine" });
  burst(output, at, 2.7 * pitch, 2 * loudness);
}

/**
 * A bar of a marimba, whose overtone two octaves up soon dies.
 * @param {AudioNode} output
 * @param {number} at
 * @param {number} pitch
 * @param {number} length
 */
function chime(output, at, pitch, length, loudness = 0.18) {
  tone(output, at, pitch, { length, loudness });
  tone(output, at, 4 * pitch, { length: length / 4, loudness: loudness / 4, type: "sine" });
}

/**
 * @param {AudioNode} output
 * @param {number} gap
 * @param {number[]} semitones
 */
function tune(output, gap, ...semitones) {
  for (const [index, each] of semitones.entries()) {
    chime(output, index * gap, note(each), index === semitones.length - 1 ? 0.55 : 0.18);
  }
}

/** @type {Record<string, (output: AudioNode, seconds: number, hops: number) => void>} */
export const SOUNDS = {
  dice(output, seconds) {
    for (const share of [0, 0.38, 0.66, 0.85, 0.96]) {
      knock(output, share * seconds, 900 + Math.random() * 500, 0.13 - share * 0.07);
    }
  },
  hops(output, seconds, hops) {
    for (let hop = 1; hop < hops; hop++)
      knock(output, (hop * seconds) / hops, 620 + hop * 20, 0.08);
    knock(output, seconds, 440, 0.2);
  },
  /** Up a major scale, to end on its keynote however many squares there are. */
  count(output, seconds, hops) {
    for (let hop = 1; hop <= hops; hop++) {
      const degree = hop - hops + 21;
      const pitch = note(12 * (Math.floor(degree / 7) - 1) + MAJOR[degree % 7] - 5);
      chime(output, ((hop - 0.5) * seconds) / hops, pitch, hop === hops ? 0.45 : 0.08, 0.16);
    }
    knock(output, seconds, 440, 0.2);
  },
  /** A crack, a thump, and a twang that a phone's small speaker can carry. */
  capture(output) {
    burst(output, 0, 1900, 0.4, 0.12, 0.7);
    tone(output, 0, 240, { length: 0.2, loudness: 0.4, to: 55, type: "sine" });
    tone(output, 0, 620, { length: 0.14, loudness: 0.12, to: 190, type: "square" });
  },
  /** A slide whistle, up and down, and two bounces. */
  flight(output, seconds) {
    const [rise, fall] = [0.35 * seconds, 0.55 * seconds];
    tone(output, 0.12 * seconds, 600, {
      length: 1.5 * rise,
      loudness: 0.2,
      to: 2400,
      type: "sine",
    });
    tone(output, seconds - fall, 1500, {
      length: 1.2 * fall,
      loudness: 0.2,
      to: 330,
      type: "sine",
    });
    knock(output, seconds, 330, 0.3);
    knock(output, 1.2 * seconds, 380, 0.14);
  },
  bonus: (output) => tune(output, 0.06, 0, 4, 7, 12),
  goal(output) {
    tune(output, 0.05, 7, 12, 16, 19, 24);
    burst(output, 0, 6000, 0.15, 0.22, 1);
  },
  finished: (output) => tune(output, 0.11, 7, 7, 12, 16),
  stuck: (output) => tone(output, 0, 330, { length: 0.18, loudness: 0.14, to: 240 }),
  /** A trombone's three falling notes. */
  penalty(output) {
    for (const [index, each] of [-9, -10, -11].entries()) {
      const [length, sag] = index === 2 ? [0.8, 2] : [0.3, 0.3];
      const to = note(each - sag);
      tone(output, 0.26 * index, note(each), { length, loudness: 0.1, to, type: "sawtooth" });
      tone(output, 0.26 * index, note(each), { length, loudness: 0.16, to });
    }
  },
  turn: (output) => tune(output, 0.11, 4, 9),
  victory: (output) => tune(output, 0.13, 0, 4, 7, 12, 7, 12, 16),
  end: (output) => tune(output, 0.2, 4, 0, -5),
};

/**
 * Plays a sound, and returns the node that all of it passes through.
 * @param {BaseAudioContext} context
 * @param {string} name
 * @param {number} seconds The length of whatever it goes with.
 * @param {number} hops
 */
export function sound(context, name, seconds, hops) {
  const output = new GainNode(context);
  output.connect(context.destination);
  SOUNDS[name](output, seconds, hops);
  return output;
}
