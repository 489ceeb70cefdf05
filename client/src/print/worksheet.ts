import type { Lesson } from '@gridhall/shared/room/class/lessons/lesson';
import { Session } from '@gridhall/shared/sync/session';
import { isOneCharacterWord } from '@gridhall/shared/wordsearch/word';
import { keepSeat } from '../device/seats';
import { connectionTo, createRoom, until } from '../headless/rooms';
import { sayRequestRefusal } from '../room/open-room';
import { withPassword } from '../room/server-password';
import { BASE, router } from '../router.svelte';
import { messages } from '../ui/messages.svelte';

/** Opens a builder of the teacher's own with some words arranged, since that is where sheets are printed. */
export async function openWorksheet({
  title,
  language,
  words,
}: Pick<Lesson, 'title' | 'language' | 'words'>): Promise<void> {
  const ticket = await withPassword((password) => createRoom(BASE, 'build', { language }, { password }));
  if (!ticket.ok) return messages.warn(sayRequestRefusal(ticket.refusal));
  const session = new Session(connectionTo(ticket.value));
  try {
    await until(session, ({ view }) => view);
    session.play({
      type: 'add-list',
      id: 'lesson',
      entries: words.filter((word) => !isOneCharacterWord(word)),
      title,
    });
    session.play({ type: 'arrange' });
    await until(session, ({ status }) => status === 'saved');
  } catch {
    // The seat was refused, and the room's own page will say why.
  }
  session.close();
  const { code, seat } = ticket.value;
  keepSeat(code, seat);
  // The class stays open in its own tab, unless the browser refuses another.
  if (!open(`${BASE}r/${code}`)) router.go(`r/${code}`);
}
