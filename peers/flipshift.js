// Starts Flipshift's server, which syncs every move to disk, and plays on it through the public protocol.

import { once } from "node:events";
import WebSocket from "ws";
import { PAIRS } from "./memory.js";

/** @type {import("./measure.js").System["command"]} */
export function command(port, dataFolder) {
  const address = `127.0.0.1:${port}`;
  const program = process.env.SERVER_PROGRAM ?? "flipshift-server";
  return [program, "--listen", address, "--public-url", `http://${address}`, "--data", dataFolder, "--no-rate-limits"];
}

/**
 * Connects one player. The host is seated once the room exists, and the guest once the game has begun.
 * @param {number} port
 * @param {string} name
 * @param {{ type: "create" | "join" } & Record<string, unknown>} request
 * @param {(face: number) => void} onFace
 * @returns {Promise<{ socket: WebSocket, snapshot: { room: string, turn: number } }>}
 */
async function takeSeat(port, name, request, onFace) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/ws`, { perMessageDeflate: false });
  await once(socket, "open");
  socket.send(JSON.stringify({ type: "hello", protocol: 1, name }));
  socket.send(JSON.stringify(request));
  return new Promise((resolve) => {
    socket.on("message", (text) => {
      const message = JSON.parse(text.toString());
      if (message.type === "error") throw new Error(`${message.code}: ${message.message}`);
      if (message.type === "snapshot" && (request.type === "create" || message.phase === "playing")) {
        resolve({ socket, snapshot: message });
      }
      for (const event of message.events ?? []) if (event.event === "flipped") onFace(event.face);
    });
  });
}

/** @type {import("./measure.js").System["openRoom"]} */
export async function openRoom(port, onFace) {
  const game = { mode: "memory", pairs: PAIRS, reveal_ms: 0 };
  const host = await takeSeat(port, "Host", { type: "create", game, seats: 2 }, onFace);
  const guest = await takeSeat(port, "Guest", { type: "join", room: host.snapshot.room }, onFace);
  const seats = [host.socket, guest.socket];
  return {
    firstTurn: guest.snapshot.turn,
    flip: (seat, cell) => seats[seat].send(JSON.stringify({ type: "flip", cell })),
  };
}
