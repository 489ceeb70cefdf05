import type { CLASS_REQUESTS, TeacherAnswer, TeacherRequests } from '@gridhall/shared/desk/requests';
import type { ClassRecord, DeskView } from '@gridhall/shared/desk/views';
import { progress } from '../solo/progress.svelte';
import { askDesk, askOwnDesk, orWarn, sayDeskRefusal, type RequestTo } from './requests';

const EMPTY: DeskView = { isKeySaved: true, classes: [], library: [], rooms: [] };

/** This device's desk. Until something needs one there is none, and it looks empty. */
export class Desk {
  view = $state.raw<DeskView>(EMPTY);
  exists = $state(false);
  isLoaded = $state(false);
  problem = $state('');

  async refresh(): Promise<void> {
    const answer = await askDesk('open', {});
    const isAnswered = answer.ok || answer.refusal.code === 'no-desk';
    this.problem = answer.ok || isAnswered ? '' : sayDeskRefusal(answer.refusal);
    if (!isAnswered) return;
    this.view = answer.ok ? answer.value : EMPTY;
    if (!this.isLoaded || this.exists !== answer.ok) progress.noteDesk(answer.ok);
    this.exists = answer.ok;
    this.isLoaded = true;
  }

  /** Gives undefined if it was refused, which has then been said. */
  async change<Name extends keyof TeacherRequests>(
    name: Name,
    request: RequestTo<Name>,
  ): Promise<TeacherAnswer<Name> | undefined> {
    const value = await orWarn(askOwnDesk(name, request));
    await this.refresh();
    return value;
  }
}

/** The class that is open on the desk. */
export class OpenClass {
  readonly id: string;
  record = $state.raw<ClassRecord | null>(null);
  problem = $state('');
  #asked = 0;

  constructor(id: string) {
    this.id = id;
  }

  async refresh(): Promise<void> {
    const turn = ++this.#asked;
    const answer = await askDesk('open-class', { classId: this.id });
    // A slow answer must not put back what a later one has replaced.
    if (turn !== this.#asked) return;
    this.problem = answer.ok ? '' : sayDeskRefusal(answer.refusal);
    if (answer.ok) this.record = answer.value;
    else if (['no-desk', 'not-on-desk'].includes(answer.refusal.code)) this.record = null;
  }

  async change<Name extends keyof typeof CLASS_REQUESTS>(
    name: Name,
    request: Omit<RequestTo<Name>, 'classId'>,
  ): Promise<TeacherAnswer<Name> | undefined> {
    const value = await orWarn(askDesk(name, { ...request, classId: this.id } as RequestTo<Name>));
    await this.refresh();
    return value;
  }
}

export interface ClassProps {
  open: OpenClass;
  record: ClassRecord;
}
