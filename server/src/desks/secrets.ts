import { createHash, createHmac, randomBytes } from 'node:crypto';

const SECRET_BYTES = 24;

export function newSecret(): string {
  return randomBytes(SECRET_BYTES).toString('base64url');
}

/** A secret is random and long, so a plain hash protects it at rest. */
export function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}

/** A further secret that only a device's cookie gives. */
export function derived(token: string, purpose: string): Buffer {
  return createHmac('sha256', token).update(purpose).digest().subarray(0, SECRET_BYTES);
}

/** Seals a desk's key with a device's cookie, or opens it again. Each cookie seals only one key. */
export function sealed(key: string, token: string): string {
  const pad = derived(token, 'key');
  return Buffer.from(Buffer.from(key, 'base64url').map((byte, index) => byte ^ (pad[index] ?? 0))).toString(
    'base64url',
  );
}
