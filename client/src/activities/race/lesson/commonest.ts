import type { ParadedBoard } from '@gridhall/shared/activities/summary';

type Route = ParadedBoard['routes'][number];

/** More routes than this are a tangle. */
const MOST_TOLD_APART = 32;
const MOST_COMMON = 5;

/** In a large class, the routes that most pupils wrote, each with how many did. Null in a smaller one. */
export function commonest(routes: readonly Route[]): (Route & { count: number })[] | null {
  if (routes.length <= MOST_TOLD_APART) return null;
  const counted = new Map<string, Route & { count: number }>();
  for (const one of routes.filter(({ route }) => route !== '')) {
    const key = `${one.start} ${one.route}`;
    counted.set(key, { ...one, count: (counted.get(key)?.count ?? 0) + 1 });
  }
  return [...counted.values()].sort((one, other) => other.count - one.count).slice(0, MOST_COMMON);
}
