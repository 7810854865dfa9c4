// The phone's Back closes a dialog. An open dialog has an entry in the history, marked `over`, and
// the one below is marked `under`. A dialog that closes otherwise leaves its entry for the next,
// since taking it off takes time and could undo a tap that came meanwhile.

/** Sent to the document when a caught Back has no dialog to close. Prevent it to stay, this once. */
export const LEAVING = "leaving";

const markUnder = (under: boolean) => history.replaceState({ ...history.state, under }, "");

export function catchBack(): void {
  if (history.state?.over === location.href) return;
  try {
    markUnder(true);
    history.pushState({ ...history.state, under: false, over: location.href }, "");
  } catch {
    // Safari refuses when it is written too often.
  }
}

/** To be called before anything else follows the hash. */
export function closeDialogsOnBack(): void {
  addEventListener("popstate", () => {
    if (!history.state?.under) return;
    const [top, below] = [
      ...document.querySelectorAll<HTMLDialogElement>("dialog[open]"),
    ].reverse();
    top?.close();
    if (below) return history.forward();
    // After any hashchange, so that a game on the way out is not opened in passing.
    setTimeout(() => {
      markUnder(false);
      if (!top && document.dispatchEvent(new Event(LEAVING, { cancelable: true }))) history.back();
    });
  });
  addEventListener(
    "hashchange",
    (event) => history.state?.under && event.stopImmediatePropagation(),
  );
}
