import { BASE } from '../../../router.svelte';
import { PYTHON_FILES, PYTHON_FOLDER } from './generated/files';
import type { CaseRun, Fault, Order } from './orders';

/** For one case. It is only for what a count of steps can't see, such as one huge sum, so it allows for a slow device. */
export const CLOCK_SECONDS = 15;
/** A pause or a new round takes the screen away for a while, and starting again takes seconds. */
const LINGER_MS = 300_000;
const FRAME_PATIENCE_MS = 20_000;

const TOTAL_BYTES = Object.values(PYTHON_FILES).reduce((sum, bytes) => sum + bytes, 0);

function failedRun(fault: Fault): CaseRun {
  return { answer: null, fault, printed: '', steps: [], hasMoreSteps: false };
}

/** Gives the way to the frame's script, once that has answered. */
function openFrame(): Promise<MessagePort> {
  const frame = Object.assign(document.createElement('iframe'), { src: `${BASE}python/frame`, hidden: true });
  const { port1, port2 } = new MessageChannel();
  frame.sandbox.add('allow-scripts');
  return new Promise((resolve, reject) => {
    // A frame that has failed to load looks from outside like any other.
    const patience = setTimeout(() => {
      frame.remove();
      reject(new Error('The frame did not answer.'));
    }, FRAME_PATIENCE_MS);
    port1.onmessage = () => {
      clearTimeout(patience);
      resolve(port1);
    };
    frame.onload = () => frame.contentWindow?.postMessage(null, '*', [port2]);
    document.body.append(frame);
  });
}

/** Python, in a worker inside a sandboxed frame. A program there has no cookie, storage or network. */
class Python {
  status = $state<'off' | 'fetching' | 'starting' | 'ready' | 'not-fetched' | 'unfit'>('off');
  /** Of the download, from 0 to 1. */
  progress = $state(0);

  #files: Record<string, ArrayBuffer> = {};
  /** It stays, so that starting again needs no connection. */
  #frame: MessagePort | null = null;
  #port: Promise<MessagePort | null> | null = null;
  #queue: Promise<unknown> = Promise.resolve();
  #interrupt: ((kind: 'clock' | 'stopped' | 'crashed') => void) | null = null;
  #lingering: number | undefined;

  /** Starts it, unless it has started. Returns what to call when it is no longer needed. */
  use(): () => void {
    clearTimeout(this.#lingering);
    void this.start();
    return () => (this.#lingering = window.setTimeout(() => this.#end(), LINGER_MS));
  }

  start(): Promise<MessagePort | null> {
    return (this.#port ??= this.#open());
  }

  /** One at a time, in the order asked. */
  run(order: Order): Promise<CaseRun> {
    const run = this.#queue.then(() => this.#runNow(order));
    this.#queue = run;
    return run;
  }

  stop(): void {
    this.#interrupt?.('stopped');
  }

  async #runNow(order: Order): Promise<CaseRun> {
    const port = await this.start();
    if (!port) return failedRun({ kind: 'crashed', line: null });
    return new Promise((resolve) => {
      const clock = setTimeout(() => this.#interrupt?.('clock'), 1000 * CLOCK_SECONDS);
      const finish = (run: CaseRun): void => {
        clearTimeout(clock);
        this.#interrupt = port.onmessage = null;
        resolve(run);
      };
      // Plain HTTP has no shared memory to interrupt Python by, so it is ended and started again.
      this.#interrupt = (kind) => {
        finish(failedRun({ kind, line: null }));
        this.#end();
        void this.start();
      };
      port.onmessage = ({ data }: MessageEvent<string>) =>
        data === 'crashed' ? this.#interrupt?.('crashed') : finish(JSON.parse(data) as CaseRun);
      port.postMessage(JSON.stringify(order));
    });
  }

  async #open(): Promise<MessagePort | null> {
    // The editor needs this, which came at the same time as the WebAssembly that Python needs.
    if (!('WebAssembly' in window && 'adoptedStyleSheets' in document)) {
      this.status = 'unfit';
      return null;
    }
    this.status = 'fetching';
    try {
      await this.#fetchFiles();
      this.#frame ??= await openFrame();
    } catch {
      this.#port = null;
      this.status = 'not-fetched';
      return null;
    }
    this.status = 'starting';
    const frame = this.#frame;
    const { port1, port2 } = new MessageChannel();
    const answer = await new Promise<unknown>((resolve) => {
      port1.onmessage = frame.onmessage = ({ data }) => resolve(data);
      frame.postMessage(this.#files, [port2]);
    });
    this.status = answer === 'ready' ? 'ready' : 'unfit';
    return answer === 'ready' ? port1 : null;
  }

  /** Here and not in the frame, whose origin shares no cache with anything. */
  async #fetchFiles(): Promise<void> {
    let fetched = 0;
    const fetchOne = async ([name, bytes]: [string, number]): Promise<void> => {
      if (this.#files[name]) return void (fetched += bytes);
      const response = await fetch(`${BASE}python/${PYTHON_FOLDER}/${name}.gz`);
      if (!response.ok || !response.body) throw new Error(`${name} could not be fetched.`);
      const counter = new TransformStream<Uint8Array, Uint8Array>({
        transform: (chunk, onward) => {
          this.progress = (fetched += chunk.length) / TOTAL_BYTES;
          onward.enqueue(chunk);
        },
      });
      this.#files[name] = await new Response(response.body.pipeThrough(counter)).arrayBuffer();
    };
    await Promise.all(Object.entries(PYTHON_FILES).map(fetchOne));
  }

  #end(): void {
    if (this.status !== 'ready') return;
    this.#frame?.postMessage(null);
    this.#port = null;
    this.status = 'off';
  }
}

export const python = new Python();
