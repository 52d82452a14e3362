// Plays the game's tones with the browser's own audio. game/internal/kit/tone says what they are.

/** The seconds that a tone takes to rise: just long enough not to click. */
const ATTACK = 0.005;
/** The share of its volume at which a tone ends. */
const FADED = 0.001;
/** The milliseconds of silence after which audio is stopped, so that an idle page stays idle. */
const REST = 4000;
/** A browser holds audio back until the first press. Tones older than this many milliseconds are then dropped. */
const STALE = 500;

/** @type {AudioContext | undefined} */
let context;
let resting = 0;

/** @param {AudioContext} audio @param {Tone} tone */
function strike(audio, { hertz, delay, length, volume }) {
  const start = audio.currentTime + delay;
  const wave = new OscillatorNode(audio, { type: "triangle", frequency: hertz });
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume, start + ATTACK);
  envelope.gain.exponentialRampToValueAtTime(volume * FADED, start + length);
  wave.connect(envelope).connect(audio.destination);
  wave.onended = () => envelope.disconnect();
  wave.start(start);
  wave.stop(start + length);
}

/** @param {Tone[]} tones */
export async function play(tones) {
  const asked = performance.now();
  try {
    context ??= new AudioContext();
    const audio = context;
    clearTimeout(resting);
    await audio.resume();
    clearTimeout(resting);
    resting = setTimeout(() => audio.suspend(), REST);
    if (performance.now() - asked > STALE) return;
    for (const tone of tones) strike(audio, tone);
  } catch {
    // Without audio the game plays on in silence.
  }
}
