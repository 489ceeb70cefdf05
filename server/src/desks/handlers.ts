import { refuse, type Refusal, type Result } from '@gridhall/shared/core/result';
import type { TeacherAnswer, TeacherRequests } from '@gridhall/shared/desk/requests';
import type { DeskLimit, DeskRefusal } from '@gridhall/shared/desk/views';
import type { InferOutput } from 'valibot';
import type { Limits } from '../limits';
import type { Rooms } from '../rooms/rooms';
import type { Database, Db } from '../storage/store';
import type { Workers } from '../workers/workers';

export interface DeskParts {
  readonly database: Database;
  readonly rooms: Rooms;
  readonly workers: Workers;
  readonly limits: Limits;
}

/** A request from a device whose cookie opens a desk. */
export interface Caller extends DeskParts {
  readonly deskId: string;
  readonly token: string;
  readonly now: number;
  /** Gives the device a new cookie, or with null takes it away. */
  setToken(token: string | null): void;
}

/** One that names a class, which that desk teaches. */
export interface Teacher extends Caller {
  readonly isOwner: boolean;
}

export type Answer<Value> = Promise<Result<Value, DeskRefusal | Refusal>>;

export type Handlers<Name extends keyof TeacherRequests, Who = Caller> = {
  readonly [One in Name]: (
    who: Who,
    request: InferOutput<TeacherRequests[One]>,
  ) => Answer<TeacherAnswer<One>>;
};

export const NOT_ON_DESK = refuse<DeskRefusal>({ code: 'not-on-desk' });
export const OWNER_ONLY = refuse<DeskRefusal>({ code: 'owner-only' });

export function overLimit(limit: DeskLimit, max: number): Result<never, DeskRefusal> {
  return refuse({ code: 'desk-limit', limit, max });
}

type Counted = 'teachers' | 'items' | 'kept_rooms' | 'sittings' | 'applicants';

export async function countWhere(
  db: Db,
  table: Counted,
  column: 'desk_id' | 'roster_id',
  id: string,
): Promise<number> {
  const { count } = await db
    .selectFrom(table)
    .select(db.fn.countAll().as('count'))
    .where(column, '=', id)
    .executeTakeFirstOrThrow();
  return Number(count);
}
