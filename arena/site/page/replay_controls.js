// A replay's buttons, slider and keys.
/* exported replayControls, commandButton, obeyKey */
'use strict';

const controlIcons = {
  start: 'M5 5h2.5v14H5zM19 5v14L9 12z',
  end: 'M16.5 5H19v14h-2.5zM5 5v14l10-7z',
  previousMove: 'M12 6v12l-9-6zM21 6v12l-9-6z',
  nextMove: 'M12 6v12l9-6zM3 6v12l9-6z',
  previousBeat: 'M15.5 7v10L7 12z',
  nextBeat: 'M8.5 7v10l8.5-5z',
  play: 'M7 4v16l14-8z',
  pause: 'M6 5h4v14H6zM14 5h4v14h-4z',
};

/** @typedef {{name: string, keys: string[], act: () => void}} ReplayCommand */

/** @param {ReplayCommand} command @param {Child} face @param {string} [kind] */
function commandButton({ name, keys, act }, face, kind) {
  const key = keys[0] === ' ' ? 'Space' : keys[0].replace('Arrow', '');
  return el(
    'button',
    { class: kind, 'aria-label': name, title: `${name} (${key})`, click: act },
    face,
  );
}

/** @param {KeyboardEvent} event @param {ReplayCommand[]} commands */
function obeyKey(event, commands) {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || !(target instanceof Element)) return;
  if (target.matches('select') || (key === ' ' && target.matches('button'))) return;
  const command = commands.find(({ keys }) =>
    keys.some((each) => each.toLowerCase() === key.toLowerCase()),
  );
  if (!command) return;
  event.preventDefault();
  command.act();
}

/**
 * @param {Playback} playback @param {number} moves
 * @param {{mirror: () => void, copy: () => void, enlarge: () => void}} actions
 * @param {AbortSignal} leaving
 */
function replayControls(playback, moves, actions, leaving) {
  /** @param {number} by */
  const shiftSpeed = (by) =>
    playback.setSpeed(playbackSpeeds[playbackSpeeds.indexOf(playback.speed) + by]);
  const commands = {
    start: { name: 'Start', keys: ['Home'], act: () => playback.seek(0) },
    previousMove: {
      name: 'Previous move',
      keys: ['ArrowLeft'],
      act: () => playback.previousMove(),
    },
    previousBeat: { name: 'Previous shell', keys: [','], act: () => playback.previousBeat() },
    play: { name: 'Play', keys: [' ', 'K'], act: () => playback.toggle() },
    nextBeat: { name: 'Next shell', keys: ['.'], act: () => playback.nextBeat() },
    nextMove: {
      name: 'Next move',
      keys: ['ArrowRight'],
      act: () => playback.seek(playback.move + 1),
    },
    end: { name: 'End', keys: ['End'], act: () => playback.seek(moves) },
    slower: { name: 'Slower', keys: ['-'], act: () => shiftSpeed(-1) },
    faster: { name: 'Faster', keys: ['+', '='], act: () => shiftSpeed(1) },
    mirror: { name: 'Mirror', keys: ['M'], act: actions.mirror },
    copy: { name: 'Copy position', keys: ['C'], act: actions.copy },
    enlarge: { name: 'Full screen', keys: ['F'], act: actions.enlarge },
  };
  addEventListener('keydown', (event) => obeyKey(event, Object.values(commands)), {
    signal: leaving,
  });

  /** @param {keyof typeof commands & keyof typeof controlIcons} name */
  const icon = (name) =>
    commandButton(
      commands[name],
      svg('svg', { viewBox: '0 0 24 24' }, svg('path', { d: controlIcons[name] })),
      `icon ${name}`,
    );
  const play = icon('play');
  const mirror = commandButton(commands.mirror, 'Mirror');
  const speed = el(
    'select',
    { 'aria-label': 'Speed', change: () => playback.setSpeed(Number(speed.value)) },
    playbackSpeeds.map((value) => el('option', { value }, `${value}×`)),
  );
  const slider = el('input', {
    type: 'range',
    max: moves,
    'aria-label': 'Move',
    input: () => playback.seek(slider.valueAsNumber),
  });
  const counter = el('span', { class: 'counter' });
  return {
    node: el(
      'div',
      { class: 'controls' },
      el(
        'div',
        { class: 'transport' },
        icon('start'),
        icon('previousMove'),
        icon('previousBeat'),
        play,
        icon('nextBeat'),
        icon('nextMove'),
        icon('end'),
      ),
      el('div', { class: 'seeker' }, slider, counter),
      el(
        'div',
        { class: 'extras' },
        speed,
        mirror,
        commandButton(commands.copy, 'Copy position'),
        document.fullscreenEnabled && commandButton(commands.enlarge, 'Full screen', 'roomy'),
      ),
    ),

    /** @param {boolean} mirrored */
    update(mirrored) {
      play.ariaLabel = playback.playing ? 'Pause' : 'Play';
      play.title = `${play.ariaLabel} (Space)`;
      play
        .querySelector('path')
        ?.setAttribute('d', controlIcons[playback.playing ? 'pause' : 'play']);
      mirror.ariaPressed = `${mirrored}`;
      if (document.activeElement !== speed) speed.value = `${playback.speed}`;
      slider.valueAsNumber = playback.move;
      counter.textContent = `${playback.move} / ${moves}`;
    },
  };
}
