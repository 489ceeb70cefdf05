import type { MemberId, Product } from '../../activities/activity';
import type { BuildSetup } from '../../activities/build/commands';
import type { HuntSetup, SourceChoice } from '../../activities/hunt/commands';
import type { RaceSetup } from '../../activities/race/commands';
import { rulesOf } from '../../activities/rules';
import { itemAt } from '../../core/lists';
import { STARTER_BOARD } from '../../traps/board';
import { bareDraft } from '../../wordsearch/draft';
import type { TableId } from '../state';
import { isGame, type Game, type HuntRound, type Lesson, type RaceRound } from './lesson';
import { lessonOfRun, type Class, type Run } from './state';
import { makerFor } from './swap';

export interface TableSetup {
  readonly setup: unknown;
  readonly maker: TableId | null;
}

/** What a table of a run starts with. */
export function setupFor(room: Class, runIndex: number, roster: readonly MemberId[]): TableSetup {
  const lesson = lessonOfRun(room.classroom, runIndex);
  const run = itemAt(room.classroom.runs, runIndex);
  const { round } = run;
  if (!isGame(round)) {
    return {
      setup: round.activity === 'build' ? ({ language: lesson.language } satisfies BuildSetup) : {},
      maker: null,
    };
  }
  const [maker = null, table] = (round.source === 'swap' && makerFor(room, runIndex, round, roster)) || [];
  const product = table && rulesOf(table.round.activity).product?.(table.round.state);
  // At home each pupil has a puzzle or a board of their own, so that a key can't be passed round.
  const seed = run.isHomework ? `${run.seed}-${roster.join('')}` : run.seed;
  const setup =
    round.activity === 'hunt'
      ? huntSetup(round, run, product, lessonSource(lesson, seed), lesson)
      : raceSetup(round, run, product, seed);
  return { setup, maker };
}

function lessonSource({ title, language, words }: Lesson, seed: string): SourceChoice {
  if (words.length === 0) return { kind: 'theme', language: language === 'es' ? 'es' : 'en', seed };
  return { kind: 'list', title, language, entries: [...words], seed };
}

function secondsOf({ minutes }: Game, { isHomework }: Run): number | null {
  return minutes === null || isHomework ? null : minutes * 60;
}

function huntSetup(
  round: HuntRound,
  run: Run,
  product: Product | null | undefined,
  standIn: SourceChoice,
  lesson: Lesson,
): HuntSetup {
  const mode = run.isHomework || lesson.groupSize === 1 ? 'own' : round.mode;
  const { list, difficulty } = round;
  return {
    source: product?.kind === 'draft' ? { kind: 'draft', draft: bareDraft(product.draft) } : standIn,
    settings: { mode, list, difficulty, timeLimit: secondsOf(round, run), liveStandings: false },
    begin: true,
  };
}

function raceSetup(round: RaceRound, run: Run, product: Product | null | undefined, seed: string): RaceSetup {
  const { mode, difficulty, source } = round;
  const made = product?.kind === 'board' ? product : null;
  return {
    settings: {
      mode,
      difficulty,
      board: source === 'starter' && !run.isHomework ? 'starter' : 'generated',
      size: source === 'starter' && run.isHomework ? STARTER_BOARD.size.rows : null,
      timeLimit: secondsOf(round, run),
      moves: made?.moves ?? null,
      liveStandings: false,
      lateJoin: true,
    },
    ...(made && { board: made.board }),
    seed,
    begin: true,
  };
}
