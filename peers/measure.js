// Measures one server under the shared workload, and prints the result as a line of JSON.
//   node measure.js flipshift|colyseus ROOMS FLIPS_PER_SECOND SECONDS

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { PAIRS } from "./memory.js";

/**
 * What the module for each server exports.
 * @typedef {object} System
 * @property {(port: number, dataFolder: string) => string[]} command The command that starts the server.
 * @property {(port: number, onFace: (face: number) => void) => Promise<Room>} openRoom Seats two players.
 *   It calls `onFace` once for each player who sees a flip.
 *
 * @typedef {{ firstTurn: number, flip: (seat: number, cell: number) => void }} Room
 */

const WARM_UP_SECONDS = 4;
const ROOMS_OPENED_AT_ONCE = 25;
/** Linux reports CPU time in hundredths of a second. */
const MICROS_PER_TICK = 10_000;

const name = process.argv[2];
const [rooms, rate, seconds] = process.argv.slice(3).map(Number);
/** @type {System} */
const system = await import(`./${name}.js`);

async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (listener.address());
  await once(listener.close(), "close");
  return port;
}

const port = await freePort();
const dataFolder = mkdtempSync(`${tmpdir()}/peers-`);
const server = spawn("taskset", ["-c", "0", ...system.command(port, dataFolder)], {
  stdio: "ignore",
  // A FLIPSHIFT_ variable in the caller's shell would change the server's settings.
  env: { PATH: process.env.PATH, NODE_ENV: "production" },
});
process.on("exit", () => {
  server.kill("SIGKILL");
  rmSync(dataFolder, { recursive: true, force: true, maxRetries: 3 });
});
sleep((seconds + 180) * 1000).then(() => {
  throw new Error(`${name}: the run took too long`);
});

const readProc = (/** @type {string} */ file) => readFileSync(`/proc/${server.pid}/${file}`, "utf8");
const residentKiB = () => Number(readProc("status").match(/VmRSS:\s+(\d+)/)?.[1]);

function cpuMicros() {
  const [user, kernel] = readProc("stat").split(") ")[1].split(" ").slice(11, 13).map(Number);
  return (user + kernel) * MICROS_PER_TICK;
}

async function isListening() {
  const socket = connect(port, "127.0.0.1");
  const isConnected = await once(socket, "connect").then(() => true, () => false);
  socket.destroy();
  return isConnected;
}

/** @type {number[]} The milliseconds from sending each flip until both players have seen it. */
let delays = [];

/**
 * Opens a room whose two players flip at random.
 * @returns {Promise<() => void>} Flips a card, unless the last flip is unanswered or the game is over.
 */
async function openGame() {
  const faceDown = Array.from({ length: 2 * PAIRS }, (_, cell) => cell);
  /** @type {{ cell: number, face: number } | undefined} */
  let firstCard;
  /** @type {{ cell: number, seenBy: number, sentAt: number } | undefined} */
  let pending;
  let misses = 0;
  const room = await system.openRoom(port, (face) => {
    if (!pending) throw new Error(`${name}: a player saw a flip that nobody made`);
    if (++pending.seenBy < 2) return;
    delays.push(performance.now() - pending.sentAt);
    if (firstCard && firstCard.face !== face) {
      faceDown.push(firstCard.cell, pending.cell);
      misses++;
    }
    firstCard = firstCard ? undefined : { cell: pending.cell, face };
    pending = undefined;
  });
  return () => {
    if (pending || !faceDown.length) return;
    const [cell] = faceDown.splice(Math.floor(Math.random() * faceDown.length), 1);
    pending = { cell, seenBy: 0, sentAt: performance.now() };
    room.flip((room.firstTurn + misses) % 2, cell);
  };
}

/** @type {(() => void)[]} */
const games = [];
let nextGame = 0;

/**
 * Offers flips to the rooms in turn, at a fixed rate.
 * @param {number} duration In seconds.
 */
async function play(duration) {
  const start = performance.now();
  for (let offered = 0, now = 0; now < duration * 1000; now = performance.now() - start) {
    for (; offered < (now * rate) / 1000; offered++) games[nextGame++ % rooms]();
    await sleep(1);
  }
}

while (!(await isListening())) {
  if (server.exitCode !== null) throw new Error(`${name}: the server did not start`);
  await sleep(50);
}
// The server's start-up must not count as the memory of its rooms.
await sleep(500);
const emptyKiB = residentKiB();

while (games.length < rooms) {
  const length = Math.min(ROOMS_OPENED_AT_ONCE, rooms - games.length);
  games.push(...(await Promise.all(Array.from({ length }, openGame))));
}

await play(WARM_UP_SECONDS);
delays = [];
const cpuBefore = cpuMicros();
await play(seconds);
const cpu = cpuMicros() - cpuBefore;

delays.sort((a, b) => a - b);
const result = {
  flips_per_s: delays.length / seconds,
  cpu_us_per_flip: cpu / delays.length,
  kib_per_room: (residentKiB() - emptyKiB) / rooms,
  p50_ms: delays[Math.floor(delays.length * 0.5)],
  p99_ms: delays[Math.floor(delays.length * 0.99)],
};
console.log(JSON.stringify(result));
process.exit(0);
