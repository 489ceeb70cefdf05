import { joinRoom, until, type Session } from '../../client/src/headless';

/** A browser with no page: it keeps its cookies, and asks the desk's and the pupils' routes. */
export class Device {
  readonly cookies = new Map<string, string>();
  readonly #sessions: Session[] = [];
  setCookies: string[] = [];

  constructor(public server: { url: string }) {}

  async post(path: string, body: unknown = {}) {
    const cookie = [...this.cookies].map((pair) => pair.join('=')).join('; ');
    const reply = await fetch(`${this.server.url}api/${path}`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', cookie },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(20_000),
    });
    this.setCookies = reply.headers.getSetCookie();
    for (const line of this.setCookies)
      this.cookies.set(...(line.split(';')[0]!.split('=') as [string, string]));
    const text = await reply.text();
    const isJson = reply.headers.get('content-type')?.includes('json');
    return { status: reply.status, body: (isJson ? JSON.parse(text) : text) as any };
  }

  /** Throws if it is refused. */
  async ask(path: string, body: unknown = {}) {
    const reply = await this.post(path, body);
    if (reply.status !== 200) throw new Error(`${path}: ${JSON.stringify(reply.body)}`);
    return reply.body;
  }

  /** As a teacher, or with a class's code as a pupil. */
  async enter(code: string, classCode?: string) {
    const { seat } = await (classCode
      ? this.ask('pupil/seat', { classCode, code })
      : this.ask('desk/seat', { code }));
    const session = joinRoom({ url: this.server.url, code, seat });
    this.#sessions.push(session);
    await until(session, ({ view, denial }) => view ?? denial);
    return session;
  }

  close() {
    for (const session of this.#sessions.splice(0)) session.close();
  }
}

/** A desk with one class, and a device for each pupil that has used their card. */
export async function openTerm(server: { url: string }, names: string[]) {
  const teacher = new Device(server);
  await teacher.ask('desk/create');
  const { classId } = await teacher.ask('desk/make-class', { name: '7B' });
  const ask = (name: string, body = {}) => teacher.ask(`desk/${name}`, { classId, ...body });
  await ask('add-pupils', { pupils: names.map((name) => ({ name })) });
  const record = await ask('open-class');
  const pupils: { id: string; card: string; device: Device }[] = [];
  for (const { id, card } of names.map((name) => record.pupils.find((pupil: any) => pupil.name === name))) {
    pupils.push({ id, card, device: new Device(server) });
    await pupils.at(-1)!.device.ask('pupil/use-card', { card });
  }
  return {
    teacher,
    classId,
    classCode: record.code as string,
    pupils,
    ask,
    /** Each pupil's percentages, by name. */
    marks: async () =>
      Object.fromEntries(
        (await ask('open-class')).pupils.map(({ name, grades }: any) => [
          name,
          grades.map(({ percent }: any) => percent),
        ]),
      ),
    close: () => [teacher, ...pupils.map(({ device }) => device)].forEach((device) => device.close()),
  };
}
