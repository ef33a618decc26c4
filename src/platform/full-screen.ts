/** A browser may refuse, or have no full screen. The page then fills its window instead. */
export function setFullScreen(on: boolean): void {
  if (!document.fullscreenEnabled || on === (document.fullscreenElement !== null)) return;
  const change = on ? document.documentElement.requestFullscreen() : document.exitFullscreen();
  change.catch(() => {});
}
