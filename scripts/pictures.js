// Builds SVG files of the pictures in use, so that they cost no script.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const FOLDER = 'client/src/ui/generated';

/** By file: our name for each, and its name in Fluent Emoji Flat. Every room needs the faces, and few the themes. */
const PICTURES = {
  faces: {
    cat: 'cat-face',
    bird: 'bird',
    turtle: 'turtle',
    rabbit: 'rabbit-face',
    fish: 'tropical-fish',
    squirrel: 'chipmunk',
    dog: 'dog-face',
    snail: 'snail',
    panda: 'panda',
    mouse: 'mouse-face',
    robot: 'robot',
  },
  things: {
    gem: 'gem-stone',
    fire: 'fire',
    rock: 'rock',
    banana: 'banana',
    gift: 'wrapped-gift',
    shield: 'shield',
    magnet: 'magnet',
    boots: 'running-shoe',
    bang: 'collision',
    trophy: 'trophy',
    crown: 'crown',
    pencil: 'pencil',
    puzzle: 'puzzle-piece',
    cap: 'graduation-cap',
    glass: 'magnifying-glass-tilted-left',
    fog: 'fog',
    stopwatch: 'stopwatch',
    bulb: 'light-bulb',
    television: 'television',
    palette: 'artist-palette',
    footprints: 'footprints',
    abacus: 'abacus',
    books: 'books',
    swap: 'handshake',
    clipboard: 'clipboard',
    link: 'link',
    star: 'star',
    map: 'world-map',
    calendar: 'spiral-calendar',
    cheer: 'clapping-hands',
    laugh: 'face-with-tears-of-joy',
    wow: 'star-struck',
    love: 'red-heart',
    stuck: 'thinking-face',
  },
  themes: {
    'theme-animals': 'lion',
    'theme-ocean': 'octopus',
    'theme-space': 'rocket',
    'theme-food': 'red-apple',
    'theme-sports': 'soccer-ball',
    'theme-music': 'trumpet',
    'theme-weather': 'sun-behind-cloud',
    'theme-body': 'flexed-biceps',
    'theme-school': 'backpack',
    'theme-garden': 'sunflower',
    'theme-fairy-tales': 'castle',
    'theme-programming': 'laptop',
    'theme-farm': 'tractor',
    'theme-home': 'house',
    'theme-clothes': 't-shirt',
    'theme-transport': 'bus',
    'theme-jobs': 'construction-worker',
    'theme-bugs': 'lady-beetle',
    'theme-town': 'houses',
    'theme-toys': 'teddy-bear',
    'theme-cooking': 'cooking',
    'theme-drinks': 'hot-beverage',
    'theme-cinema': 'clapper-board',
    'theme-literature': 'open-book',
    'theme-art': 'framed-picture',
    'theme-tools': 'hammer-and-wrench',
    'theme-sailing': 'sailboat',
    'theme-architecture': 'classical-building',
    'theme-mythology': 'trident-emblem',
    'theme-history': 'scroll',
    'theme-geography': 'globe-showing-europe-africa',
    'theme-capitals': 'cityscape',
    'theme-chemistry': 'test-tube',
    'theme-physics': 'atom-symbol',
    'theme-maths': 'triangular-ruler',
    'theme-medicine': 'stethoscope',
    'theme-law': 'balance-scale',
    'theme-money': 'coin',
    'theme-philosophy': 'thought-balloon',
    'theme-geology': 'volcano',
  },
};

/** The package carries no licence file, and the terms are the same as Gridhall's. */
export function picturesLicence() {
  const terms = readFileSync('LICENSE', 'utf8').replace(
    /Copyright \(c\).*/,
    'Copyright (c) Microsoft Corporation.',
  );
  return `\n## Fluent Emoji Flat (MIT)\n\n${terms}`;
}

export function buildPictures() {
  const file = createRequire(import.meta.url).resolve('@iconify-json/fluent-emoji-flat/icons.json');
  /** @type {unknown} */
  const set = JSON.parse(readFileSync(file, 'utf8'));
  const { icons } = /** @type {{ icons: Record<string, { body: string }> }} */ (set);
  const credit = '<!-- Fluent Emoji Flat. Copyright (c) Microsoft Corporation. MIT licence. -->';
  mkdirSync(FOLDER, { recursive: true });
  for (const [group, pictures] of Object.entries(PICTURES)) {
    const symbols = Object.entries(pictures).map(([name, source]) => {
      const icon = icons[source];
      if (!icon) throw new Error(`There is no picture called ${source}.`);
      return `<symbol id="${name}" viewBox="0 0 32 32">${icon.body}</symbol>`;
    });
    writeFileSync(
      `${FOLDER}/${group}.svg`,
      `<svg xmlns="http://www.w3.org/2000/svg">${credit}${symbols.join('')}</svg>\n`,
    );
  }
  const names = Object.values(PICTURES).flatMap((pictures) =>
    Object.keys(pictures).map((name) => `'${name}'`),
  );
  writeFileSync(
    `${FOLDER}/pictures.ts`,
    `// Written by \`scripts/pictures.js\`.\nexport type PictureName = ${names.join(' | ')};\n` +
      `export const FACES: readonly PictureName[] = ${JSON.stringify(Object.keys(PICTURES.faces))};\n`,
  );
}
