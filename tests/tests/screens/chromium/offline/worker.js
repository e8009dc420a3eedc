// Talks to a host in a real worker, as the game does.

window.device = (() => {
  const waiting = new Set();
  const heard = [];
  const hear = (message, body) => {
    heard.push({ ...JSON.parse(message), body: new TextDecoder().decode(body) });
    for (const look of waiting) look();
  };
  const post = startDeviceHost("a test's host", hear, () => console.error("the worker has failed"));
  const tell = (message, body = "") =>
    post(JSON.stringify(message), typeof body === "string" ? new TextEncoder().encode(body) : body);
  const take = (fits) =>
    new Promise((resolve) => {
      const look = () => {
        const place = heard.findIndex(fits);
        if (place < 0) return;
        waiting.delete(look);
        resolve(heard.splice(place, 1)[0]);
      };
      waiting.add(look);
      look();
    });
  const next = async (type) => JSON.parse((await take((it) => it.text && JSON.parse(it.body).type === type)).body);
  const say = (message) => tell({ text: 1 }, JSON.stringify(message));
  const ask = (message, type) => {
    say(message);
    return next(type);
  };
  const request = async (method, path, body, media_type) => {
    tell({ request: [2, { method, path, token: "ada", media_type }] }, body);
    return (await take((it) => it.reply)).body;
  };
  tell({ open: 1 });
  return {
    ask,
    say,
    request,
    welcome: ask({ type: "hello", protocol: 1, name: "Ada", token: "ada" }, "welcome"),
    troubles: () => heard.filter((it) => it.storage?.trouble),
    async saveDeck(files) {
      const form = new FormData();
      for (const file of files) form.append("file", new Blob([Uint8Array.from(atob(file), (it) => it.charCodeAt(0))]));
      const encoded = new Response(form);
      const type = encoded.headers.get("content-type");
      return JSON.parse(await request("POST", "api/decks", new Uint8Array(await encoded.arrayBuffer()), type));
    },
  };
})();
