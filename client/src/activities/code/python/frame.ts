// The only script of the sandboxed frame. It starts the worker, and hands it the page's port.

/** Chrome starts no module worker from a blob in an opaque origin, but one that has started may import from one. */
const STARTER = `onmessage = async ({ data, ports: [port] }) => {
  try {
    const script = new Blob([data['worker.js']], { type: 'text/javascript' });
    await (await import(URL.createObjectURL(script))).serve(data, port);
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
