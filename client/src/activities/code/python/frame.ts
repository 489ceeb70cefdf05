// The only script of the sandboxed frame. It starts the worker, and hands it the page's port.

/** In an opaque origin Chrome starts no module worker from a blob, and Safari imports none. Both take `data:`. */
const STARTER = `onmessage = async ({ data, ports: [port] }) => {
  try {
    const script = new TextDecoder().decode(data['worker.js']) + '//# sourceURL=worker.js';
    await (await import('data:text/javascript,' + encodeURIComponent(script))).serve(data, port);
  } catch {
    port.postMessage('unfit');
  }
};`;

let worker: Worker | null = null;

/** Each message from the page ends the worker. One that brings Python's files starts another. */
function serve(page: MessagePort): void {
  page.onmessage = ({ data, ports }) => {
    worker?.terminate();
    if (data === null) return;
    worker = new Worker(`data:text/javascript,${encodeURIComponent(STARTER)}`, { type: 'module' });
    worker.onerror = () => page.postMessage('unfit');
    worker.postMessage(data, [...ports]);
  };
  page.postMessage('here');
}

addEventListener('message', ({ source, ports: [page] }) => source === parent && page && serve(page));
