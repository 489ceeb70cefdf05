export interface Toast {
  readonly id: number;
  readonly text: string;
  readonly tone: 'plain' | 'problem';
}

const MOST_SHOWN = 3;
const BASE_MS = 2500;
const READING_MS_PER_CHARACTER = 55;

/** What the page tells its user: toasts for everyone, and announcements for screen readers. */
class Messages {
  toasts = $state.raw<readonly Toast[]>([]);
  announcement = $state.raw({ id: 0, text: '' });
  /** A modal dialog makes the rest of the page inert, so the topmost one shows the messages itself. */
  openDialogs = $state(0);
  #lastId = 0;

  say(text: string, tone: Toast['tone'] = 'plain'): void {
    const id = ++this.#lastId;
    this.toasts = [...this.toasts.filter((toast) => toast.text !== text), { id, text, tone }].slice(
      -MOST_SHOWN,
    );
    setTimeout(
      () => (this.toasts = this.toasts.filter((toast) => toast.id !== id)),
      BASE_MS + text.length * READING_MS_PER_CHARACTER,
    );
  }

  warn(text: string): void {
    this.say(text, 'problem');
  }

  /** For when the screen that they spoke of has gone. */
  clear(): void {
    this.toasts = [];
    this.announce('');
  }

  announce(text: string): void {
    this.announcement = { id: ++this.#lastId, text };
  }
}

export const messages = new Messages();
