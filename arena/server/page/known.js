// What every view may rely on: who the reader is, the contest, and the server's time.
/* exported known, readContest, readSession, serverTime, isHost, seesStandings, readTeam */
'use strict';

/** Both are read before the first view is made. */
const known = /** @type {{session: Session, contest: Contest}} */ ({});

/** Milliseconds by which the server's clock is ahead of the reader's. */
let clockOffset = 0;

const serverTime = () => Date.now() + clockOffset;

async function readContest() {
  known.contest = await getJson(apiUrl('contest'));
  const offset = Date.parse(known.contest.now) - Date.now();
  // Small differences are the network's, and would make a countdown stutter.
  if (Math.abs(offset - clockOffset) > 1500) clockOffset = offset;
}

/** Returns whether the reader is now someone else. */
async function readSession() {
  const before = JSON.stringify(known.session);
  known.session = await getJson(apiUrl('session'));
  return JSON.stringify(known.session) !== before;
}

const isHost = () => known.session.role === 'host';

const seesStandings = () => known.session.role !== 'visitor' || !known.contest.members_only;

/** The reader's own team, or for the host the one named. @param {string} [team] @returns {Promise<Team>} */
const readTeam = (team) => getJson(apiUrl('me', { team: isHost() ? team : null }));
