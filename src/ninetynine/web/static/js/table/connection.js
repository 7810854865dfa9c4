// One socket that is always coming back. It knows nothing of the game.

import { page } from "./page.js";

/** @import { ClientMessage, ServerFrame } from "../protocol.js" */

/**
 * @typedef {object} Listener
 * @property {() => void} opened
 * @property {(frame: ServerFrame) => void} received
 * @property {(upgradeDropped: boolean) => void} lost
 */

const BEAT_MS = 10_000;
const PATIENCE_MS = 10_000;
const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 6000;

/** @type {Listener | null} */
let listener = null;
/** @type {WebSocket | null} */
let socket = null;
let failures = 0;
let refusedUpgrades = 0;
let deadline = 0;
let retry = 0;

/** @param {Listener} to */
export function connect(to) {
  listener = to;
  open();
  setInterval(() => socket && check(), BEAT_MS);
  addEventListener("online", check);
  document.addEventListener("visibilitychange", () => document.hidden || check());
  // An open socket would keep the page out of the back/forward cache, and its player "present".
  addEventListener("pagehide", close);
  addEventListener("pageshow", (event) => event.persisted && check());
}

export function disconnect() {
  listener = null;
  close();
}

/**
 * @param {ClientMessage} message
 * @returns {boolean} whether there was a socket to take it
 */
export function send(message) {
  if (socket?.readyState !== WebSocket.OPEN) return false;
  socket.send(JSON.stringify(message));
  return true;
}

/** Scripts cannot see WebSocket pings, so a dead socket shows only by not answering ours. */
export function check() {
  if (!socket) open();
  else if (send({ type: "ping" })) deadline ||= setTimeout(fail, PATIENCE_MS);
}

function open() {
  if (!listener) return;
  close();
  const url = new URL(`${page.api}/socket`, location.href).href.replace(/^http/, "ws");
  let opened = false;
  socket = new WebSocket(url);
  deadline = setTimeout(fail, PATIENCE_MS);
  socket.onopen = () => {
    opened = true;
    refusedUpgrades = 0;
    listener?.opened();
  };
  socket.onmessage = ({ data }) => {
    clearTimeout(deadline);
    deadline = 0;
    /** @type {ServerFrame} */
    const frame = JSON.parse(data);
    if (frame.type === "room") failures = 0;
    listener?.received(frame);
  };
  socket.onclose = () => {
    if (!opened) askWhy();
    fail();
  };
}

function close() {
  clearTimeout(retry);
  clearTimeout(deadline);
  deadline = 0;
  if (!socket) return;
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
  socket = null;
}

function fail() {
  close();
  // Jitter keeps a restarted server from meeting all its players in the same instant.
  const wait = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** failures++);
  retry = setTimeout(open, wait * (0.5 + Math.random()));
  // Once is no proof: the server may have come back between the socket and the question.
  listener?.lost(refusedUpgrades > 1);
}

/** A server that answers a plain request, but never gets the socket, is behind a bad proxy. */
async function askWhy() {
  const answer = await fetch(`${page.api}/socket`).catch(() => null);
  refusedUpgrades = answer?.status === 426 ? refusedUpgrades + 1 : 0;
}
