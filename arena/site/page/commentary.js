// The caption for a moment of a game.
/* exported sentences, captionAt */
'use strict';

/** @param {(string | false | undefined)[]} parts */
const sentences = (parts) => parts.filter(Boolean).join(' ');

/**
 * A move, or the part of it that belongs to the round on show.
 * @param {GameCourse<TracedMoves>} course @param {Scene} scene @param {boolean} last whether the game ends here
 */
function sceneWords(course, scene, last) {
  const { settings, events, sowings, mover } = scene;
  /** @param {number} round */
  const endOf = (round) => course.roundEnds.find((end) => end.round === round);
  const [first, final] = [events[0], events[events.length - 1]];
  const end = final.action === 'round-end' ? endOf(final.count) : undefined;
  const earlier = first.action === 'new-round' && !end && endOf(first.count - 1);
  const starts =
    settings.opening === 'simultaneous'
      ? 'Both now choose a hole for the race.'
      : `${sideNames[mover]} starts this round.`;
  return sentences([
    earlier && roundEndWords(settings, earlier),
    ...(earlier ? newRoundWords(scene) : []),
    ...(sowings.length > 0 ? sowingWords(scene) : [starts]),
    end && roundEndWords(settings, end),
    end && last && seriesEndWords(settings, end),
  ]);
}

/**
 * @param {GameCourse<TracedMoves>} course @param {number} move @param {Beat[]} beats those shown of it
 * @param {boolean} playing a sentence for each shell would then be too quick to read
 * @returns {string}
 */
function beatWords(course, move, beats, playing) {
  const scene = sceneOf(course, move, beats);
  const latest = beats[beats.length - 1];
  if (latest[0].action === 'round-end') return sceneWords(course, scene, false);
  if (latest[0].action === 'new-round') return sentences(newRoundWords(scene));
  const board = course.board(move);
  /** @param {TraceEvent} event */
  const isPlain = ({ action, side, cell }) =>
    action === 'drop' && cell !== storeOf(board, 1 - side);
  /** @param {Beat} beat */
  const notable = (beat) => beat.filter((event) => !playing || !isPlain(event));
  const count = beats.map((beat) => notable(beat).length > 0).lastIndexOf(true) + 1;
  if (count < beats.length) return beatWords(course, move, beats.slice(0, count), playing);
  const racing = latest.length === 2 && latest[0].action === 'lift';
  return sentences([
    racing && 'The race: both sow at once.',
    ...notable(latest).map((event) => stepWords(scene, event)),
  ]);
}

/** Empty before the first move. @param {GameCourse<TracedMoves>} course @param {Moment} moment */
function captionAt(course, moment, playing = false) {
  const { made, beats } = course.shown(moment);
  if (made === 0) return '';
  if (moment.beat > 0) return beatWords(course, made - 1, beats, playing);
  if (beats[0].length > 0)
    return sceneWords(course, sceneOf(course, made - 1, beats), course.state(made).mover < 0);
  const { mover } = course.state(made - 1);
  return `${sideNames[mover]} chooses hole ${course.replay.moves[made - 1]}, unseen by ${sideNames[1 - mover]}.`;
}
