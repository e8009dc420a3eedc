// Serves Memory on Colyseus, on the loopback port that is its argument. It stores nothing.
// It is tuned for turns: there is no patch timer, and each flip sends one patch.

import { Room, Server } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { deal, flip, newState } from "./memory.js";

const State = schema(
  {
    cells: t.array("int8"),
    scores: t.array("uint8"),
    turn: t.uint8(),
    first: t.int8(),
    ply: t.uint16(),
    lastCell: t.int8(),
    lastFace: t.int8(),
  },
  "State",
);

class MemoryRoom extends Room {
  onCreate() {
    const deck = deal();
    const state = new State(newState());
    this.maxClients = 2;
    this.state = state;
    this.patchRate = null;
    this.onMessage("flip", (client, cell) => {
      if (flip(state, deck, this.clients.indexOf(client), cell)) this.broadcastPatch();
    });
  }
}

const server = new Server({ transport: new WebSocketTransport({ pingInterval: 20_000 }), greet: false });
server.define("memory", MemoryRoom);
await server.listen(Number(process.argv[2]), "127.0.0.1");
