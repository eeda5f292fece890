// Runs beside simcord's page, and is told whenever that page draws itself.
import { connection, state, timeline } from "/app.js";
import { afterDrawing, beforeDrawing, onceLoaded } from "/mends.js";
import { drawSidebar, drawStatus } from "/sidebar.js";

function after(owner, method, extra) {
  const original = owner[method];
  owner[method] = (...given) => {
    original(...given);
    extra();
  };
}

after(timeline, "begin", beforeDrawing);
after(timeline, "ready", onceLoaded);
after(connection, "update", () => {
  if (state.snapshot?.trial) drawSidebar(state.snapshot);
  afterDrawing();
});
// simcord's own status line is hidden, and is rewritten at every change of state.
new MutationObserver(drawStatus).observe(document.getElementById("action-status"), { childList: true });
