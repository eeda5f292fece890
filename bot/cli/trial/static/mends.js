// Works round the faults of simcord's page, and puts its words into the trial's language.
import { localRender, presentation, selections, state, ui } from "/app.js";
import words from "/words.js";

// The style sheet sizes the page. simcord would ask the server at each resize, and drop a click meanwhile.
presentation.observe = () => {};
// It would also wait for 28 MB of fonts, which the browser fetches by itself if it needs them.
presentation.fonts = async () => {};

const updatePresentation = presentation.update;
presentation.update = (snapshot, generation) => {
  snapshot.profile.timezone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  updatePresentation(snapshot, generation);
};

const WORDS_AT = {
  ".message-ephemeral-note": words.private,
  ".message-edited, .message-edited-compact": ` ${words.edited}`,
  ".message-loading": words.thinking,
  "#channel-empty": words.empty,
  "#history-older": words.older,
  "#history-newer": words.newer,
  "#new-messages": words.latest,
  ".modal-actions .button-primary": words.submit,
  ".modal-actions .button-secondary, .select-cancel": words.cancel,
  ".select-apply": words.apply,
};

function translate() {
  for (const [selector, text] of Object.entries(WORDS_AT)) {
    for (const element of document.querySelectorAll(selector)) element.textContent = text;
  }
}

new MutationObserver(() => {
  const placeholder = state.snapshot?.channel.guildId ? words.placeholder : words["dm-placeholder"];
  if (ui.composer.placeholder !== placeholder) ui.composer.placeholder = placeholder;
}).observe(ui.composer, { attributeFilter: ["placeholder"] });

// Discord draws a message's files above its embeds and buttons.
function liftAttachments() {
  const lower = ":is(.embed-card, .message-components)";
  for (const files of ui.messageList.querySelectorAll(`${lower} ~ .message-attachments`)) {
    files.parentElement.querySelector(lower).before(files);
  }
}

// In an embed, simcord leaves the mark of small print as it is.
function hideSmallPrintMarks() {
  for (const embed of ui.messageList.querySelectorAll(".embed-card")) {
    const walker = document.createTreeWalker(embed, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) walker.currentNode.data = walker.currentNode.data.replace(/^-# /gm, "");
  }
}

// In DMs, simcord leaves a channel's mention as `<#id>`.
function nameChannels(places) {
  const walker = document.createTreeWalker(ui.messageList, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const found = /<#(\d+)>/.exec(walker.currentNode.data);
    const place = found && places.find(({ id }) => id === found[1]);
    if (!place) continue;
    const code = walker.currentNode.splitText(found.index);
    code.splitText(found[0].length);
    code.replaceWith(Object.assign(document.createElement("span"), { className: "mention", textContent: `#${place.name}` }));
  }
}

const picturesOf = (message) => [...message.querySelectorAll(".media-lightbox-trigger")];
const messages = () => [...ui.messageList.querySelectorAll(".channel-message")];

let heights = new Map();
let scrollTop = 0;
let followsEnd = false;
let shown = null;
let isFirstSight = true;

// simcord goes back to the last position that it has heard of, so it is told at once.
function scrollTimeline(top) {
  ui.timeline.scrollTop = top;
  ui.timeline.dispatchEvent(new Event("scroll"));
}

export function beforeDrawing() {
  const { scrollHeight, clientHeight } = ui.timeline;
  scrollTop = ui.timeline.scrollTop;
  followsEnd = !state.dropdown && (followsEnd || scrollHeight - scrollTop - clientHeight < 8);
  heights = new Map(messages().map((message) => [message, picturesOf(message).map((each) => each.offsetHeight)]));
}

// Opening a list draws every message again. A picture has another height until it has loaded again,
// so the list would be pushed off the screen, which closes it.
function keepRoomForPictures() {
  for (const message of messages()) {
    picturesOf(message).forEach((picture, number) => {
      const image = picture.querySelector("img");
      if (image.src) return;
      const height = heights.get(message)?.[number];
      if (!height) return;
      picture.style.minHeight = picture.style.maxHeight = `${height}px`;
      image.addEventListener("load", () => (picture.style.minHeight = picture.style.maxHeight = ""));
    });
  }
  if (state.dropdown) scrollTimeline(scrollTop);
}

// The reader has come to a place, or has done something that is answered at its end.
function isCalledToEnd(snapshot) {
  if (snapshot.viewerId !== shown?.viewerId || snapshot.channelId !== shown.channelId) return true;
  const kind = state.pendingAction?.kind;
  if (["run_command", "send_message", "refresh"].includes(kind)) return true;
  const isReply = (id) => !(id in shown.messages) && (snapshot.messages[id].ephemeral || !snapshot.channel.guildId);
  return ["click", "select", "modal_submit"].includes(kind) && snapshot.timeline.some(isReply);
}

// Discord clears a list when its message is edited. simcord would ignore the same entry picked again.
function hasStaleLists(snapshot) {
  if (!shown || state.dropdown || state.modalHandle) return false;
  const isEdited = (id) => JSON.stringify(snapshot.messages[id]?.components) !== JSON.stringify(shown.messages[id]?.components);
  const picked = Object.entries(selections.report()).filter(([, values]) => values.length);
  return picked.some(([key]) => isEdited(key.split(":")[1]));
}

export function afterDrawing() {
  const { snapshot } = state;
  translate();
  liftAttachments();
  hideSmallPrintMarks();
  if (!snapshot.channel.guildId) nameChannels(snapshot.trial.places);
  keepRoomForPictures();
  followsEnd ||= isCalledToEnd(snapshot);
  if (followsEnd) scrollTimeline(ui.timeline.scrollHeight);
  const mustClearLists = hasStaleLists(snapshot);
  // Times such as "in 3 hours" are worked out when their message is drawn.
  const hasSkipped = state.pendingAction?.kind === "refresh" && snapshot.trial.now !== shown.trial.now;
  shown = snapshot;
  if (mustClearLists) {
    selections.reset();
    selections.observe(snapshot);
  }
  if (mustClearLists || hasSkipped) queueMicrotask(() => localRender(true));
}

export function onceLoaded() {
  if (followsEnd) scrollTimeline(ui.timeline.scrollHeight);
  followsEnd = false;
  // A newcomer reads the help from its start.
  if (isFirstSight && shown?.timeline.length === 1) scrollTimeline(0);
  isFirstSight &&= !shown;
}
