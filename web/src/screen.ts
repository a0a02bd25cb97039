import { type Changes, type Control, type Look, regions } from "./bridge";
import { containers } from "./containers";
import { controls } from "./controls";
import { byId, setAttribute, setText } from "./dom";
import { showLecture } from "./lecture";
import { picture, receivePictures, tile } from "./pictures";
import { renderer, type Send } from "./render";
import { revealCard, revealPlot } from "./reveal";

/** Returns a function that shows what has changed. */
export function screen(send: Send): (changes: Changes) => void {
  const { list } = renderer({ ...containers, ...controls, picture, tile }, send);
  const shows = regions.map((name) => ({ name, holder: byId(name), show: list(byId(name)) }));
  let look: Look | undefined;
  let beforeDialog: Element | null = null;

  function keepingFocus(change: () => void): void {
    const focused = document.activeElement;
    const hadDialog = byId("dialog").childElementCount > 0;
    change();
    const hasDialog = byId("dialog").childElementCount > 0;
    if (hasDialog && !hadDialog) beforeDialog = focused;
    if (!focused || focused.isConnected || !document.hasFocus() || document.activeElement !== document.body) return;
    // What had the focus is gone, so the keyboard carries on from somewhere sensible.
    const twin = focused.id ? document.getElementById(focused.id) : null;
    const heir = hasDialog ? byId("dialog").querySelector("button") : hadDialog && beforeDialog?.isConnected ? beforeDialog : byId("stage");
    ((twin ?? heir) as HTMLElement).focus({ preventScroll: true });
  }

  return (changes: Changes): void => {
    if (!look) byId("header").replaceChildren(); // it holds a stand-in while the program loads
    receivePictures(changes.pictures ?? {});
    keepingFocus(() => {
      for (const { name, holder, show } of shows) {
        const region: Control | null | undefined = changes[name];
        if (region === undefined) continue;
        holder.classList.toggle("empty", region === null);
        show(region ? [region] : []);
      }
    });
    if (changes.side !== undefined) revealCard();
    if (!changes.look) return;
    showLook(changes.look, look);
    look = changes.look;
  };
}

function showLook(look: Look, before: Look | undefined): void {
  const root = document.documentElement;
  setAttribute(root, "data-theme", look.theme);
  root.classList.toggle("embed", look.embed);
  showLecture(look, before);
  root.style.setProperty("--stage-height", `${look.stageHeight}px`);
  const stage = byId("stage");
  stage.classList.toggle("paints", look.paints);
  if (look.experimenting && !before?.experimenting) revealPlot();
  // Driving needs the board in sight and the arrow keys on it.
  if (look.drives && !before?.drives) stage.focus();
  // A link left in the address bar would be copied, though it is to something else.
  if (before?.atAddress && !look.atAddress) history.replaceState(history.state, "", location.href.replace(/#.*/s, ""));
  document.title = look.title;
  setText(byId("announcement"), look.announcement);
  setText(byId("description"), look.description);
}
