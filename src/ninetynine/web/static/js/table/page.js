// What the server wrote into the page, and what the address asked for.

const { code = "", root = "", build = "", invite = "", qr = "", ...more } = document.body.dataset;

export const page = {
  code,
  root,
  build,
  invite,
  qr,
  api: `${root}api/rooms/${code}`,
  reachable: "reachable" in more,
  languages: /** @type {Record<string, string>} */ (JSON.parse(more.languages ?? "{}")),
  go: new URLSearchParams(location.search).get("go"),
  seatToken: /^#seat=([\w-]{16,128})/.exec(location.hash)?.[1],
};

// People share what the address bar shows. It must not give away a seat, start a game, or
// choose their friend's language.
history.replaceState(history.state, "", location.pathname);
addEventListener("hashchange", () => location.hash.startsWith("#seat=") && location.reload());
