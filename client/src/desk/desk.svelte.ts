import type { TeacherAnswer, TeacherRequests } from '@gridhall/shared/desk/requests';
import type { DeskView } from '@gridhall/shared/desk/views';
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
    this.problem = answer.ok ? '' : sayDeskRefusal(answer.refusal);
    if (!answer.ok) return;
    const exists = answer.value !== null;
    this.view = answer.value ?? EMPTY;
    if (!this.isLoaded || this.exists !== exists) progress.noteDesk(exists);
    this.exists = exists;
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
