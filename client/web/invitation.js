// While the game loads, shows who sent the invitation and tells the room that a guest is on the way.
// It uses a socket because chat apps that preview a link never open one.

import { translate } from "./language.js";

/**
 * Sends `knock`. The game may take the socket from `window.invitationSocket` at any time, and does not see the answer.
 * @param {import("./profile.js").Profile} profile
 * @param {HTMLElement} line Shows the host's name.
 * @param {Promise<unknown>} languageLoaded
 */
export function showInvitation(profile, line, languageLoaded) {
  const room = location.href.slice(document.baseURI.length).match(/^r\/(\w{6})\/?([?#]|$)/)?.[1].toUpperCase();
  const visits = [profile.unfinished, profile.visited].flat();
  if (!room || visits.some((visit) => visit?.room === room)) return;

  const socket = new WebSocket(new URL("ws", document.baseURI).href.replace(/^http/, "ws"));
  Object.assign(window, { invitationSocket: socket });
  socket.onopen = () => socket.send(JSON.stringify({ type: "knock", room }));
  socket.onmessage = (event) => {
    event.stopImmediatePropagation();
    socket.onmessage = null;
    /** @type {{ type: string, host: string, mode: string }} */
    const { type, host, mode } = JSON.parse(event.data);
    // After a refusal, the game's own `join` is refused too, and the game explains why.
    if (type !== "invited") return "invitationSocket" in window ? socket.close() : undefined;
    line.dataset.host = host;
    // The marks keep a right-to-left name from reordering the sentence.
    const name = `\u2068${host}\u2069`;
    const show = () => {
      line.textContent = translate(`page-invited-${mode}`, { name }) || translate("page-invited-other", { name });
    };
    languageLoaded.then(show, () => {});
  };
}
