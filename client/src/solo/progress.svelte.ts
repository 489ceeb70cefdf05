import { mergeProgress, NO_PROGRESS, type Progress } from '@gridhall/shared/solo/progress';
import { deviceStorage } from '../device/storage';
import { post } from '../headless/http';
import { BASE } from '../router.svelte';

const stored = (): Progress => mergeProgress(NO_PROGRESS, deviceStorage.get<Progress>('progress') ?? {});

/** This device's streak, stars and bests. A device that has a desk shares them with it. */
class KeptProgress {
  value = $state.raw(stored());

  add(gained: Partial<Progress>): void {
    void this.sync(gained);
  }

  /** For whoever has just found out whether this device has a desk. */
  noteDesk(hasDesk: boolean): void {
    deviceStorage.set('has-desk', hasDesk);
    void this.sync();
  }

  /** If the desk can't be reached, the next call sends all of it again. */
  async sync(gained: Partial<Progress> = {}): Promise<void> {
    this.#merge(gained);
    if (!deviceStorage.get('has-desk')) return;
    const answer = await post<Progress, { code: 'no-desk' }>(new URL('api/desk/sync-progress', BASE), {
      progress: this.value,
    });
    if (answer.ok) this.#merge(answer.value);
    else if (answer.refusal.code === 'no-desk') deviceStorage.remove('has-desk');
  }

  /** From what is stored, which another tab may have added to. */
  #merge(gained: Partial<Progress>): void {
    this.value = mergeProgress(stored(), gained);
    deviceStorage.set('progress', this.value);
  }
}

export const progress = new KeptProgress();
