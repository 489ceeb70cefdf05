/** A request that doesn't ask for fresh words is served from these themes, and from the first 16 words of any. */
export const FIRST_THEME_IDS = [
  'animals',
  'ocean',
  'space',
  'food',
  'sports',
  'music',
  'weather',
  'body',
  'school',
  'garden',
  'fairy-tales',
  'programming',
] as const;
export const FIRST_WORDS = 16;

/** English and Spanish have every theme, and the others a few. */
export const THEME_LANGUAGES = ['en', 'es', 'ar', 'de', 'fr', 'it', 'pl', 'pt', 'uk', 'zh'] as const;
export type ThemeLanguage = (typeof THEME_LANGUAGES)[number];

/** In the order that they are offered. */
export const THEMES_FOR = {
  everyone: [...FIRST_THEME_IDS, 'farm', 'home', 'clothes', 'transport', 'jobs', 'bugs', 'town', 'toys'],
  'grown-ups': [
    'cooking',
    'drinks',
    'cinema',
    'literature',
    'art',
    'tools',
    'sailing',
    'architecture',
    'mythology',
    'history',
    'geography',
    'capitals',
    'chemistry',
    'physics',
    'maths',
    'medicine',
    'law',
    'money',
    'philosophy',
    'geology',
  ],
} as const;
export type Audience = keyof typeof THEMES_FOR;

export const THEME_IDS = [...THEMES_FOR.everyone, ...THEMES_FOR['grown-ups']] as const;
export type ThemeId = (typeof THEME_IDS)[number];

/** One language's lists: for each theme, a clue for each word. */
export type ThemeClues = Readonly<Partial<Record<ThemeId, Readonly<Record<string, string>>>>>;

export function audienceOf(theme: ThemeId | null): Audience {
  return THEMES_FOR['grown-ups'].some((id) => id === theme) ? 'grown-ups' : 'everyone';
}
