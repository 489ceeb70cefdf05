import { preferences, surroundings } from '../device/preferences.svelte';

/** Each sound is a few notes in a row, made on the spot, so there is nothing to download. */
const SOUNDS = {
  step: { wave: 'sine', pitches: [330], seconds: 0.04, volume: 0.05 },
  item: { wave: 'triangle', pitches: [660, 990], seconds: 0.07, volume: 0.18 },
  rival: { wave: 'sine', pitches: [587], seconds: 0.07, volume: 0.06 },
  trap: { wave: 'sawtooth', pitches: [160, 110], seconds: 0.1, volume: 0.12 },
  drop: { wave: 'sine', pitches: [300, 220], seconds: 0.05, volume: 0.14 },
  caught: { wave: 'square', pitches: [392, 523, 784], seconds: 0.06, volume: 0.07 },
  gift: { wave: 'triangle', pitches: [659, 831, 988, 1319], seconds: 0.05, volume: 0.16 },
  hurry: { wave: 'square', pitches: [660, 660, 990], seconds: 0.1, volume: 0.07 },
  count: { wave: 'sine', pitches: [440], seconds: 0.12, volume: 0.15 },
  go: { wave: 'sine', pitches: [880], seconds: 0.3, volume: 0.15 },
  podium: { wave: 'triangle', pitches: [523, 659, 784, 1047], seconds: 0.11, volume: 0.16 },
} as const;

let speaker: AudioContext | undefined;

const STREAK_MS = 2500;
const LONGEST_STREAK = 7;
let streak = { length: 0, at: -Infinity };

export function isSoundOn(): boolean {
  return preferences.sound ?? !surroundings.isClass;
}

/** Each gem or word that soon follows another is a tone higher. */
function riseOf(name: keyof typeof SOUNDS): number {
  if (name === 'trap') streak.at = -Infinity;
  if (name !== 'item') return 1;
  const at = performance.now();
  streak = { length: at - streak.at < STREAK_MS ? Math.min(streak.length + 1, LONGEST_STREAK) : 0, at };
  return 2 ** (streak.length / 6);
}

export function playSound(name: keyof typeof SOUNDS): void {
  // Before the first tap a browser would save the notes up, and play them all at once.
  if (!isSoundOn() || (navigator.userActivation as UserActivation | undefined)?.hasBeenActive === false)
    return;
  speaker ??= new AudioContext();
  // A browser keeps it suspended until the page has been touched.
  if (speaker.state === 'suspended') void speaker.resume();
  const rise = riseOf(name);
  const { wave, pitches, seconds, volume } = SOUNDS[name];
  for (const [index, frequency] of pitches.entries()) {
    const start = speaker.currentTime + index * seconds;
    const note = new OscillatorNode(speaker, { type: wave, frequency: frequency * rise });
    const fade = new GainNode(speaker);
    fade.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + seconds * 1.5);
    note.connect(fade).connect(speaker.destination);
    note.start(start);
    note.stop(start + seconds * 1.5);
  }
}
