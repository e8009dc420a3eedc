// While the game loads: says whose invitation this is, and tells the room that someone is on the way.
// It takes a socket, which nothing that only previews the link will open.
// @ts-check

import { say } from "./{language.js}";

/**
 * Once the room has answered, the socket waits in `window.knocking` for the game to take it over.
 * @param {Record<string, any>} profile
 * @param {HTMLElement} line Where to say it.
 * @param {Promise<unknown>} worded Settles once there is a language to say it in.
 */
export function knock(profile, line, worded) {
  const room = location.href.slice(document.baseURI.length).match(/^r\/(\w{6})\/?([?#]|$)/)?.[1].toUpperCase();
  /** @type {{room?: string}[]} */
  const known = [profile.unfinished, profile.visited].flat();
  if (!room || known.some((visit) => visit?.room === room)) return;

  const socket = new WebSocket(new URL("ws", document.baseURI).href.replace(/^http/, "ws"));
  socket.onopen = () => (isTooLate() ? socket.close() : socket.send(JSON.stringify({ type: "knock", room })));
  socket.onmessage = ({ data }) => {
    socket.onmessage = null;
    const { type, host, mode } = JSON.parse(data);
    // The game explains a refusal when it meets the same.
    if (type !== "invited" || isTooLate()) return socket.close();
    line.dataset.host = host;
    const name = `\u2068${host}\u2069`;
    const words = () => say(`page-invited-${mode}`, { name }) || say("page-invited-other", { name });
    worded.then(() => (line.textContent = words()), () => {});
    Object.assign(window, { knocking: socket });
  };
}

/** The game has already opened a socket of its own. */
const isTooLate = () => "knocking" in window;
