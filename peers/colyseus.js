// Starts the Colyseus server, and plays on it through Colyseus's own client.

import { Client } from "@colyseus/sdk";

/** @type {import("./measure.js").System["command"]} */
export const command = (port) => [process.execPath, `${import.meta.dirname}/colyseus-server.js`, `${port}`];

/** @type {import("./measure.js").System["openRoom"]} */
export async function openRoom(port, onFace) {
  const client = new Client(`http://127.0.0.1:${port}`);
  const host = await client.create("memory");
  const seats = [host, await client.joinById(host.roomId)];
  for (const room of seats) room.onStateChange((state) => state.ply && onFace(state.lastFace));
  return { firstTurn: 0, flip: (seat, cell) => seats[seat].send("flip", cell) };
}
