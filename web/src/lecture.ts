// Takes the lecture view to full screen, which a browser allows only just after a click or a key.

import type { Look } from "./bridge";
import { byId } from "./dom";
import { framed } from "./platform";
import type { Act } from "./stage";

const root = document.documentElement;
let owesFullScreen = false;

const isOn = (): boolean => root.classList.contains("lecture");

/** A refusal leaves the view in its window, and the next click or key tries again. */
function tryFullScreen(): void {
  if (!owesFullScreen || !document.fullscreenEnabled) return;
  root.requestFullscreen().then(
    () => {
      owesFullScreen = false;
    },
    () => undefined,
  );
}

export function showLecture(look: Look, before: Look | undefined): void {
  root.classList.toggle("lecture", look.lecture);
  root.classList.toggle("blank", look.blank);
  if (look.lecture === (before?.lecture ?? false)) return;
  // An embed that opens in this view is part of someone's slide, and takes neither the screen nor the focus.
  owesFullScreen = look.lecture && (before !== undefined || !framed);
  if (owesFullScreen) byId("stage").focus({ preventScroll: true });
  tryFullScreen();
  if (!look.lecture && document.fullscreenElement) void document.exitFullscreen();
}

export function listenForLecture(act: Act): void {
  addEventListener("click", tryFullScreen);
  addEventListener("keydown", ({ key }) => {
    owesFullScreen ||= key === "F5" && isOn();
    tryFullScreen();
  });
  // In full screen the browser keeps Escape for itself.
  document.addEventListener("fullscreenchange", () => {
    if (isOn() && !document.fullscreenElement) act((engine) => engine.key("Escape", false, false, false));
  });
}
