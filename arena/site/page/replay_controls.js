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
  mirror: 'M11 3h2v18h-2zM9 7v10H2zM15 7v10h7z',
  copy: 'M4 2h12v2H6v12H4zM8 6h12v16H8zm2 2v12h8V8z',
};

/** @typedef {{name: string, keys: string[], act: () => void}} ReplayCommand */

/** @param {ReplayCommand} command @param {Child | Child[]} face @param {string} [kind] */
function commandButton({ name, keys, act }, face, kind) {
  const key = keys[0] === ' ' ? 'Space' : keys[0].replace('Arrow', '');
  return el(
    'button',
    { class: kind, 'aria-label': name, title: `${name} (${key})`, click: act },
    face,
  );
}

/**
 * The keys work wherever the focus is. Enter still presses a button, and ↑ and ↓ work the menu.
 * @param {KeyboardEvent} event @param {ReplayCommand[]} commands
 */
function obeyKey(event, commands) {
  const { key } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const command = commands.find(({ keys }) =>
    keys.some((each) => each.toLowerCase() === key.toLowerCase()),
  );
  if (!command) return;
  event.preventDefault();
  command.act();
}

/** @typedef {{mirror: () => void, copy: () => void, enlarge: () => void}} StageActions */

/** @param {Playback} playback @param {number} moves @param {StageActions} actions */
function replayCommands(playback, moves, actions) {
  /** @param {number} by */
  const shiftSpeed = (by) =>
    playback.setSpeed(playbackSpeeds[playbackSpeeds.indexOf(playback.speed) + by]);
  return {
    start: { name: 'Start', keys: ['Home'], act: () => playback.seek(0) },
    previousMove: {
      name: 'Previous move',
      keys: ['ArrowLeft'],
      act: () => playback.previousMove(),
    },
    previousBeat: { name: 'Previous shell', keys: [','], act: () => playback.previousBeat() },
    play: { name: 'Play', keys: [' ', 'K'], act: () => playback.toggle() },
    nextBeat: { name: 'Next shell', keys: ['.'], act: () => playback.nextBeat() },
    nextMove: { name: 'Next move', keys: ['ArrowRight'], act: () => playback.nextMove() },
    end: { name: 'End', keys: ['End'], act: () => playback.seek(moves) },
    slower: { name: 'Slower', keys: ['-'], act: () => shiftSpeed(-1) },
    faster: { name: 'Faster', keys: ['+', '='], act: () => shiftSpeed(1) },
    mirror: { name: 'Mirror', keys: ['M'], act: actions.mirror },
    copy: { name: 'Copy position', keys: ['C'], act: actions.copy },
    enlarge: { name: 'Full screen', keys: ['F'], act: actions.enlarge },
  };
}

/** @param {keyof typeof controlIcons} name */
const controlIcon = (name) =>
  svg('svg', { viewBox: '0 0 24 24' }, svg('path', { d: controlIcons[name] }));

/**
 * @param {Playback} playback @param {number} moves @param {StageActions} actions
 * @param {AbortSignal} leaving
 */
function replayControls(playback, moves, actions, leaving) {
  const commands = replayCommands(playback, moves, actions);
  addEventListener('keydown', (event) => obeyKey(event, Object.values(commands)), {
    signal: leaving,
  });

  /** @param {keyof typeof commands & keyof typeof controlIcons} name */
  const icon = (name) => commandButton(commands[name], controlIcon(name), `icon ${name}`);
  /** A narrow stage shows the icon, and a wide one the name. @param {'mirror' | 'copy'} name */
  const named = (name) =>
    commandButton(
      commands[name],
      [controlIcon(name), el('span', {}, commands[name].name)],
      'named',
    );
  const play = icon('play');
  const mirror = named('mirror');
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
  const counter = el('span', { class: 'counter', '--digits': `${moves}`.length });
  let shownSpeed = 0;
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
      el('div', { class: 'extras' }, speed, mirror, named('copy')),
    ),

    /** @param {number} made the move on show @param {boolean} mirrored */
    update(made, mirrored) {
      play.ariaLabel = playback.playing ? 'Pause' : 'Play';
      play.title = `${play.ariaLabel} (Space)`;
      play
        .querySelector('path')
        ?.setAttribute('d', controlIcons[playback.playing ? 'pause' : 'play']);
      mirror.ariaPressed = `${mirrored}`;
      // Setting an open menu at every step would undo the reader's choice.
      if (shownSpeed !== playback.speed) speed.value = `${(shownSpeed = playback.speed)}`;
      slider.valueAsNumber = made;
      counter.textContent = `${made} / ${moves}`;
    },
  };
}
