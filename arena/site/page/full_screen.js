// Lets one element fill the screen. Where there is no Fullscreen API, as on an iPhone, it fills the window.
/* exported fullScreenSwitch */
'use strict';

/** @param {HTMLElement} stage @param {AbortSignal} leaving */
function fullScreenSwitch(stage, leaving) {
  const isOn = () => stage.classList.contains('enlarged');
  const button = el('button', { class: 'enlarge', click: () => set(!isOn()) }, 'Full screen');

  /** @param {boolean} on */
  function set(on) {
    if (on === isOn()) return;
    stage.classList.toggle('enlarged', on);
    button.textContent = on ? 'Exit full screen' : 'Full screen';
    // If the browser refuses, the stage still fills the window.
    if (on) document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
    if (!on) stage.scrollIntoView({ block: 'nearest' });
  }

  const options = { signal: leaving };
  document.addEventListener('fullscreenchange', () => set(!!document.fullscreenElement), options);
  addEventListener('keydown', ({ key }) => key === 'Escape' && set(false), options);
  leaving.addEventListener('abort', () => set(false));
  return { button, toggle: () => set(!isOn()) };
}
