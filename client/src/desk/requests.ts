import type { Refusal, Result } from '@gridhall/shared/core/result';
import type {
  PupilAnswer,
  PupilRequests,
  TeacherAnswer,
  TeacherRequests,
} from '@gridhall/shared/desk/requests';
import type { DeskRefusal } from '@gridhall/shared/desk/views';
import type { InferInput } from 'valibot';
import { post, type RequestRefusal } from '../headless/http';
import { deskRefusals } from '../i18n/generated/deskRefusals';
import { wordText } from '../i18n/generated/frame';
import { explainIfKnown } from '../i18n/refusals';
import { sayRequestRefusal } from '../room/open-room';
import { withPassword } from '../room/server-password';
import { BASE } from '../router.svelte';
import { messages } from '../ui/messages.svelte';

export type Asked<Value> = Promise<Result<Value, DeskRefusal | RequestRefusal>>;
export type RequestTo<Name extends keyof TeacherRequests> = InferInput<TeacherRequests[Name]>;

export function askDesk<Name extends keyof TeacherRequests>(
  name: Name,
  request: RequestTo<Name>,
  read?: (response: Response) => Promise<unknown>,
): Asked<TeacherAnswer<Name>> {
  return post(new URL(`api/desk/${name}`, BASE), request, read);
}

let wasOnDesk = false;

/** True too if the server can't say, so that the next request reports why. */
export async function hasDesk(): Promise<boolean> {
  const desk = await askDesk('open', {});
  wasOnDesk = desk.ok && desk.value !== null;
  return wasOnDesk || !desk.ok;
}

/** The same as `askDesk`, with a desk made first if this device has none. */
export async function askOwnDesk<Name extends keyof TeacherRequests>(
  name: Name,
  request: RequestTo<Name>,
): Asked<TeacherAnswer<Name>> {
  if (wasOnDesk || (await hasDesk())) {
    const answer = await askDesk(name, request);
    if (answer.ok || answer.refusal.code !== 'no-desk') return answer;
  }
  const made = await withPassword((password) =>
    askDesk('create', password === undefined ? {} : { password }),
  );
  return made.ok ? askDesk(name, request) : made;
}

export function askAsPupil<Name extends keyof PupilRequests>(
  name: Name,
  request: InferInput<PupilRequests[Name]>,
): Asked<PupilAnswer<Name>> {
  return post(new URL(`api/pupil/${name}`, BASE), request);
}

export function sayDeskRefusal(refusal: Refusal): string {
  return explainIfKnown([deskRefusals, wordText.refusals], refusal) ?? sayRequestRefusal(refusal);
}

/** The answer; or undefined, once the person has been told why there is none. */
export async function orWarn<Value>(asked: Asked<Value>): Promise<Value | undefined> {
  const answer = await asked;
  if (answer.ok) return answer.value;
  messages.warn(sayDeskRefusal(answer.refusal));
  return undefined;
}
