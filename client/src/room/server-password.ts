import type { Refusal, Result } from '@gridhall/shared/core/result';
import { mount, unmount } from 'svelte';
import { deviceStorage } from '../device/storage';
import { fetchComponent } from '../ui/lazy';

export function knownPassword(): string | undefined {
  return deviceStorage.get<string>('password') ?? undefined;
}

/** Makes a request, asking for the server's password for as long as it needs one. The right one is kept. */
export async function withPassword<Value, Reason extends Refusal>(
  request: (password: string | undefined) => Promise<Result<Value, Reason>>,
): Promise<Result<Value, Reason>> {
  let result = await request(knownPassword());
  for (let wasWrong = false; !result.ok && result.refusal.code === 'password-needed'; wasWrong = true) {
    const password = await askPassword(wasWrong).catch(() => null);
    if (password === null) break;
    result = await request(password);
    if (result.ok) deviceStorage.set('password', password);
  }
  return result;
}

/** Null if the dialog is closed. */
async function askPassword(wasWrong: boolean): Promise<string | null> {
  const PasswordDialog = await fetchComponent(() => import('./dialogs/PasswordDialog.svelte'));
  return new Promise((resolve) => {
    const onanswer = (password: string | null): void => void unmount(dialog).then(() => resolve(password));
    const dialog = mount(PasswordDialog, { target: document.body, props: { wasWrong, onanswer } });
  });
}
