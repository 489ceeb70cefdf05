import { Patience } from '@gridhall/shared/sync/patience';
import type { Transport } from '@gridhall/shared/sync/ports';
import { io } from 'socket.io-client';

// Once a WebSocket has worked, a failed try more likely means a dead node than a filter, and the next may find
// another. So for a while tries are short, and never by polling, any of whose many requests could meet that node.
const QUICK_TRIES = 10;

/** `base` is the address of the home page. */
export function socketTransport(base: string, code: string): Transport {
  const { origin, pathname } = new URL('socket.io/', base);
  const quickPatience = new Patience({ shortest: 600, longest: 1500, growth: 1.15 });
  const slowPatience = new Patience({ shortest: 5000, longest: 12_000, growth: 2, first: 5000 });
  const welcomePatience = new Patience({ shortest: 3000, longest: 20_000, growth: 2 });
  let isPollingFirst = false;
  let quickTries = 0;
  return (hello, { closed, ...listeners }) => {
    const isQuick = quickTries-- > 0;
    const patience = isQuick ? quickPatience : slowPatience;
    // A fresh socket each time: Socket.IO's own reconnection would replay a buffer ahead of the resent commands.
    const socket = io(origin, {
      path: pathname,
      query: { room: code },
      auth: hello,
      transports: isPollingFirst && !isQuick ? ['polling', 'websocket'] : ['websocket', 'polling'],
      tryAllTransports: !isQuick,
      reconnection: false,
      forceNew: true,
    });
    const { engine } = socket.io;

    // A frozen node can take any one request, and Socket.IO's own timeout covers only the first.
    let timer: ReturnType<typeof setTimeout> | undefined;
    let stepBeganAt = 0;
    const awaitStep = (within: Patience): void => {
      clearTimeout(timer);
      stepBeganAt = Date.now();
      timer = setTimeout(() => {
        within.ranOut();
        // Some filters leave a WebSocket hanging rather than refuse it, so it never falls back by itself.
        if (within === slowPatience) isPollingFirst = !isPollingFirst;
        closed('silence');
      }, within.milliseconds);
    };
    awaitStep(patience);
    socket.io.on('open', () => {
      quickPatience.took(Date.now() - stepBeganAt);
      awaitStep(patience);
    });
    socket.on('connect', () => {
      slowPatience.took(Date.now() - stepBeganAt);
      awaitStep(welcomePatience);
      const trustWebSocket = (): void => void (quickTries = QUICK_TRIES);
      if (engine.transport.name === 'websocket') trustWebSocket();
      else engine.once('upgrade', trustWebSocket);
    });
    socket.on('welcome', () => {
      welcomePatience.took(Date.now() - stepBeganAt);
      clearTimeout(timer);
    });

    for (const [name, listener] of Object.entries(listeners)) socket.on(name, listener);
    socket.on('disconnect', () => closed()).on('connect_error', () => closed());
    return {
      send: (name, message) => void socket.emit(name as string, message),
      close() {
        clearTimeout(timer);
        const isOpening = engine.readyState === 'opening';
        socket.disconnect();
        // Socket.IO leaves a handshake hanging, and a browser opens no other WebSocket to that host until it ends.
        if (isOpening) engine.transport.close();
      },
    };
  };
}
