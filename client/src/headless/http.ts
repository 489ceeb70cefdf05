import { accept, refuse, type Refusal, type Result } from '@gridhall/shared/core/result';
import type { Malformed } from '@gridhall/shared/core/schema';
import type { GuardRefusal } from '@gridhall/shared/protocol/messages';

/** What any request can come to. */
export type RequestRefusal =
  | Malformed
  | GuardRefusal
  | { readonly code: 'cannot-save' }
  | { readonly code: 'server-busy'; readonly max: number }
  | { readonly code: 'took-too-long'; readonly maxSeconds: number }
  | { readonly code: 'out-of-memory'; readonly maxMegabytes: number }
  | { readonly code: 'unreachable' }
  | { readonly code: 'server-error' }
  | { readonly code: 'not-found' }
  | { readonly code: 'request-too-large'; readonly maxBytes: number };

/** Posts a file as it is and anything else as JSON. It never rejects. */
export async function post<Value, Reason extends Refusal = never>(
  url: URL,
  body: object,
  read: (response: Response) => Promise<unknown> = (response) => response.json(),
): Promise<Result<Value, Reason | RequestRefusal>> {
  const isFile = body instanceof Blob;
  try {
    const response = await fetch(url, {
      method: 'POST',
      headers: { 'Content-Type': isFile ? 'application/octet-stream' : 'application/json' },
      body: isFile ? body : JSON.stringify(body),
    });
    if (response.ok) return accept((await read(response)) as Value);
    const { refusal } = (await response.json()) as { refusal?: Reason };
    return refuse(refusal ?? { code: 'server-error' });
  } catch {
    return refuse({ code: 'unreachable' });
  }
}
