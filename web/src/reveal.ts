// On a small screen the page scrolls, so what the user has just asked for may
// be out of sight. This brings it in.

import { byId } from "./dom";

let hadCard = false;

/** A selected state's card is a sheet over the foot of the screen, so the board moves up from under it. */
export function revealCard(): void {
  const card = document.querySelector("#side .card:has(#control-select-close)");
  const opened = card !== null && !hadCard;
  hadCard = card !== null;
  if (!opened || getComputedStyle(card).position !== "fixed") return;
  const [sheet, stage] = [card.getBoundingClientRect(), byId("stage").getBoundingClientRect()];
  if (sheet.left < stage.left + stage.width / 2 && stage.bottom > sheet.top && stage.top > 0)
    scrollBy(0, Math.min(stage.top, stage.bottom - sheet.top));
}

/** An experiment's plot is at the top of the stage. An embed never scrolls, and must not move its host. */
export function revealPlot(): void {
  const stage = byId("stage").getBoundingClientRect();
  if (stage.top < 0 || stage.top > innerHeight / 2) scrollBy(0, stage.top - 8);
}
