import type { CLASS_REQUESTS, TeacherAnswer } from '@gridhall/shared/desk/requests';
import type { ClassRecord } from '@gridhall/shared/desk/views';
import { askDesk, orWarn, sayDeskRefusal, type RequestTo } from '../requests';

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
