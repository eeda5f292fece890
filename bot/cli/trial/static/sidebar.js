// The players, the places and the clock: a column on a desktop, and a bar with a menu on a phone.
import { dispatch, state, ui } from "/app.js";
import words from "/words.js";

const MARKS = { dm: "@", channel: "#", forum: "▤", thread: "↳" };
const MOST_NEWS = 3;
const NOTICE_MS = 4000;

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

const heading = (text) => make("h2", {}, text);
const badge = (count) => (count ? make("span", { className: "trial-badge" }, count) : "");
const nameOf = (place) => (place.kind === "dm" ? words.dms : place.name);

const players = make("div", { id: "trial-players" });
const places = make("div", { id: "trial-places" });
const clock = make("time", { id: "trial-clock" });
const news = make("div", { id: "trial-news" });
const notice = make("div", { id: "trial-notice", role: "status", hidden: true });
const here = make("span", { className: "trial-name" });
const toggle = make(
  "button",
  { id: "trial-toggle", onclick: () => showMenu(toggle.ariaExpanded !== "true") },
  make("span", { ariaHidden: "true" }, "☰"),
  here,
  make("small", {}, words.menu),
);
const skips = ["hour", "day", "week"].map((span) =>
  make("button", { id: `trial-skip-${span}`, onclick: () => skip(span) }, words[span]),
);
const sidebar = make(
  "nav",
  { id: "trial" },
  make("h1", {}, words.title),
  make("section", { id: "trial-who" }, heading(words.players), players),
  toggle,
  make(
    "div",
    { id: "trial-menu" },
    make("section", { id: "trial-where" }, heading(words.places), places),
    make(
      "section",
      {},
      heading(words.time),
      clock,
      make("div", { id: "trial-skips" }, ...skips),
      make("p", {}, words["time-hint"]),
    ),
    make("p", {}, words.welcome),
  ),
  news,
);
document.title = words.title;
document.body.prepend(sidebar);
ui.app.append(notice);
showMenu(false);
ui.stage.addEventListener("pointerdown", () => showMenu(false));

function showMenu(isOpen) {
  toggle.ariaExpanded = String(isOpen);
}

function visit(playerId, placeId) {
  showMenu(false);
  dispatch("viewer", { viewer_id: playerId, place_id: placeId });
}

function skip(span) {
  showMenu(false);
  dispatch("refresh", { skip: span });
}

function placeRow(place) {
  const parts = [
    make("span", { className: "trial-mark", ariaHidden: "true" }, MARKS[place.kind]),
    make("span", { className: "trial-name" }, nameOf(place)),
  ];
  if (place.kind === "forum") return make("div", { className: "trial-place forum" }, ...parts);
  const row = make(
    "button",
    {
      className: `trial-place ${place.kind} ${place.unread ? "unread" : ""}`,
      ariaCurrent: String(place.id === state.snapshot.channelId),
      onclick: () => visit(state.viewerId, place.id),
    },
    ...parts,
    badge(place.calls) || (place.unread ? make("span", { className: "trial-new" }, words.new) : ""),
  );
  row.dataset.place = place.id;
  return row;
}

function playerChip(player) {
  const chip = make(
    "button",
    { ariaCurrent: String(player.id === state.viewerId), onclick: () => visit(player.id) },
    player.name,
    badge(player.calls),
  );
  chip.dataset.player = player.name;
  return chip;
}

let drawn = "";

export function drawSidebar({ trial, viewerId, channelId, profile }) {
  const format = { weekday: "short", month: "short", day: "numeric", hour: "numeric", minute: "2-digit" };
  clock.textContent = new Date(trial.now).toLocaleString(profile.locale, format);
  // A button that is replaced between a press and its release is never clicked.
  const wanted = JSON.stringify([trial.players, trial.places, viewerId, channelId]);
  if (wanted === drawn) return;
  drawn = wanted;
  const current = trial.places.find((place) => place.id === channelId);
  const unread = trial.places.filter((place) => place.unread).sort((a, b) => b.calls - a.calls);
  here.textContent = current.kind === "channel" ? `# ${current.name}` : nameOf(current);
  players.replaceChildren(...trial.players.map(playerChip));
  places.replaceChildren(...trial.places.map(placeRow));
  news.replaceChildren(...unread.slice(0, MOST_NEWS).map(placeRow));
  players.querySelector("[aria-current=true]").scrollIntoView({ block: "nearest", inline: "nearest" });
}

let answered = null;
let fading = null;

function say(text, fades = false) {
  clearTimeout(fading);
  notice.textContent = text;
  notice.hidden = !text;
  if (fades) fading = setTimeout(() => say(""), NOTICE_MS);
}

export function drawStatus() {
  const { closed, lastAction, lastActionKind, pendingAction, transport } = state;
  if (closed || ["error", "uncertain"].includes(transport.state)) return say(words.stopped);
  if (notice.textContent === words.stopped) say("");
  if (pendingAction?.kind === "refresh") return say(words.skipping);
  if (pendingAction || !lastAction || lastAction.requestId === answered) return;
  answered = lastAction.requestId;
  if (lastAction.settlement !== "settled") say(words["not-done"], true);
  else if (lastActionKind === "refresh") say(`${words.skipped} ${clock.textContent}`, true);
  else say("");
}

// What can be tapped in Discord, and is only drawn by simcord.
ui.timeline.addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='https://discord.com/channels/']");
  const mention = event.target.closest(".mention, .thread-summary")?.textContent;
  const command = event.target.closest(".command-mention")?.textContent;
  const place = state.snapshot.trial.places.findLast(
    ({ id, name, kind }) =>
      kind !== "forum" &&
      (link?.pathname.split("/")[3] === id || mention === `#${name}` || mention?.startsWith(`${name} · `)),
  );
  if (link) event.preventDefault();
  if (place) visit(state.viewerId, place.id);
  if (command && ui.composer.isConnected) {
    ui.composer.value = command;
    ui.composer.focus();
    ui.composer.dispatchEvent(new InputEvent("input", { bubbles: true }));
  }
});
