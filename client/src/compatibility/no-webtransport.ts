// Stands in for Socket.IO's WebTransport, which the server doesn't offer, and which costs every page a kilobyte.
export const WT = undefined;
