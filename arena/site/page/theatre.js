// Joins a replay's board, caption, panels and controls to one Playback.
/* exported Theatre */
'use strict';

/**
 * @typedef {object} Billing
 * @property {string} title the game's
 * @property {string} event the run's or the contest's, which a full screen shows too
 * @property {string} result
 */

/** A caption with more characters is set smaller, since its box never grows. */
const longCaption = 150;

class Theatre {
  #run;
  #course;
  #result;
  #playback;
  #address;
  #board;
  #players;
  #graph;
  #moves;
  #controls;
  #analysis;
  #caption = el('p', { class: 'caption' });
  #round = el('span', { class: 'round' });
  stage = el('section', { class: 'card theatre' });

  /** @param {Run} run @param {Replay} replay @param {Billing} billing @param {AbortSignal} leaving */
  constructor(run, replay, { title, event, result }, leaving) {
    const course = (this.#course = new GameCourse(replay, run.fullRules));
    const playback = (this.#playback = new Playback(course, (time) => this.#show(time)));
    /** @type {Jump} */
    const jump = (move, beat) => {
      playback.seek(move, beat);
      this.#bringIntoView();
    };
    const screen = fullScreenSwitch(this.stage, leaving);
    this.#run = run;
    this.#result = result;
    this.#address = new AddressKeeper(replay.id, leaving);
    this.#board = new BoardBox(course.holes, () => this.#show(0), leaving);
    this.#players = [0, 1].map((side) => playerPanel(run, course, side));
    this.#graph = scoreGraph(run, course, jump);
    this.#moves = moveList(run, course, jump);
    this.#analysis =
      replay.analysis &&
      analysisPanel(course, replay.analysis, playback, this.#moves.node, leaving);
    this.#controls = replayControls(
      playback,
      course.length,
      { mirror: () => this.#board.mirror(), copy: () => this.#copy(), enlarge: screen.toggle },
      leaving,
    );
    const bar = el(
      'div',
      { class: 'billing' },
      el('p', { class: 'titles' }, el('b', {}, title), el('span', {}, ` · ${event}`)),
      this.#round,
      el('a', { class: 'button', href: address('rules') }, 'Rules'),
      screen.button,
    );
    const [south, north] = this.#players.map(({ node }) => node);
    const below = [this.#caption, this.#analysis?.node, this.#controls.node];
    this.stage.append(bar, north, this.#board.node, south, ...below.filter((node) => !!node));
    this.rounds = roundList(course, jump);
    this.panels = el('div', { class: 'cards' }, this.#graph.node, this.#moves.node);
    leaving.addEventListener('abort', () => playback.stop());
  }

  /** @param {Moment} moment */
  open({ move, beat }) {
    this.#playback.seek(move, beat);
    // By the next frame the stage is on the page. On a phone it is as tall as the screen.
    requestAnimationFrame(() => this.#bringIntoView());
  }

  #bringIntoView() {
    this.stage.scrollIntoView({ block: 'nearest' });
  }

  async #copy() {
    const command = positionCommand(this.#run, this.#course, this.#playback.move);
    const copied = await copyText(command, this.stage);
    this.#say(copied ? 'Copied: ' : 'Copy this: ', el('code', {}, command));
  }

  /** @param {string} text @param {HTMLElement | false} ending */
  #say(text, ending) {
    this.#caption.replaceChildren(text, ending || '');
    this.#caption.classList.toggle('long', `${this.#caption.textContent}`.length > longCaption);
  }

  /** The sides that are sowing or due, or at the end those that forfeited. @param {Beat[]} beats */
  #activeSides(beats) {
    const { move, beat, atEnd } = this.#playback;
    if (atEnd) return [0, 1].filter((side) => this.#course.replay.forfeits[side]);
    if (beat === 0) return [this.#course.state(move).mover];
    const inRace = sceneOf(this.#course, move, beats).sowings.length === 2;
    return inRace ? [0, 1] : [this.#course.state(move).mover];
  }

  /** @param {number} milliseconds */
  #show(milliseconds) {
    const [course, playback] = [this.#course, this.#playback];
    const { made, beats } = course.shown(playback);
    this.#board.showMoment(course, playback, milliseconds);
    const active = this.#activeSides(beats);
    this.#players.forEach((player, side) => player.update(made, active.includes(side)));

    const { round, lead } = course.standing(playback);
    const { rounds } = this.#run;
    this.#round.replaceChildren(
      rounds === 1 ? '' : `Round ${round} of ${rounds}`,
      rounds === 1 || lead === 0 ? '' : el('span', {}, ` · ${leadWords(lead)}`),
    );
    const told =
      made > 0 ? captionAt(course, playback, playback.playing) : sentences(startWords(course));
    this.#caption.ariaLive = playback.playing ? 'off' : 'polite';
    this.#say(
      playback.atEnd ? `${told} ` : told,
      playback.atEnd && el('b', {}, `${this.#result}.`),
    );

    this.#graph.update(playback.move);
    this.#moves.update(playback.move, made);
    this.#analysis?.update(this.#board.node);
    this.#controls.update(made, this.#board.mirrored);
    this.#address.follow(playback);
  }
}
