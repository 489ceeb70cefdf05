/** What a member gives a program of theirs. It holds no room's code, so it lets nobody in. */
export interface ProgramLink {
  readonly roomId: string;
  readonly token: string;
}

export function writeProgramLink(base: string, { roomId, token }: ProgramLink): string {
  return `${base}code#${roomId}.${token}`;
}

export function readProgramLink(link: string): (ProgramLink & { readonly base: string }) | null {
  const [, base, roomId, token] =
    /^(https?:\/\/[^#\s]+\/)code#([\w-]{36})\.([\w-]{32})$/.exec(link.trim()) ?? [];
  return base && roomId && token ? { base, roomId, token } : null;
}
