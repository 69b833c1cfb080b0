// The published final.
/* exported finalView, placeRange */
'use strict';

/** @param {{place_best: number, place_worst: number}} row */
const placeRange = (row) => [...new Set([row.place_best, row.place_worst])].join('–');

/** A team that was withdrawn after the final leaves its step empty. @param {PublishedFinal} final */
function finalPodium({ final, ranking }) {
  const best = ranking.length < 3 ? [] : ranking.filter(({ place }) => place <= 3);
  return podium(
    best.map((row) => ({
      place: row.place,
      placeText: `${row.place}`,
      name: aliasLink(row.name, final),
      merits: [percent(row.score), `range ${placeRange(row)}`],
      sure: row.place_best === row.place_worst,
      tieBreak: typeset(row.tie_break ?? ''),
    })),
  );
}

/** @param {PublishedFinal} final @param {string | undefined} own */
function rankingCard({ final, ranking, ranking_rule: rule, merit_heading: heading, notes }, own) {
  return card(
    'Ranking',
    table(
      [
        { head: '#', kind: 'num place', cell: (row) => row.place },
        { head: 'Range', kind: 'num quiet place', cell: placeRange },
        {
          head: 'Bot',
          kind: 'name',
          cell: (row) => [
            aliasLink(row.name, final),
            row.name === own && youTag(),
            tieBreakNote(typeset(row.tie_break ?? '')),
          ],
        },
        !!heading && { head: heading, kind: 'num strong wraps', cell: (row) => row.merit },
        {
          head: 'Score',
          kind: heading ? 'num roomy' : 'num strong',
          cell: (row) => percent(row.score),
        },
        { head: 'Elo', kind: 'num roomy', cell: ratingText },
        { head: '±95%', kind: 'num quiet roomy', cell: (row) => rounded(row.error95 ?? 0) },
        { head: 'Games', kind: 'num roomy', cell: (row) => grouped(row.games) },
      ],
      ranking,
    ),
    note([...new Set([rule, ...notes])].join(' ')),
  );
}

/** @param {Visit} visit @returns {Promise<View>} */
async function finalView(visit) {
  /** @returns {Promise<PublishedFinal | null>} */
  const read = async () => (known.contest.published ? orAbsent(getJson(apiUrl('final'))) : null);
  const [own, feed] = await Promise.all([ownAlias(), visit.watch(read)]);
  const region = feed.region((final) => {
    if (!final) {
      const waiting = emptyState(
        'The final is not published yet',
        'It will appear here when the host publishes it.',
      );
      return [pageHead('The final'), card('', waiting)];
    }
    const games = el('a', { href: gamesAddress('', final.final) }, countOf(final.games, 'game'));
    return [
      pageHead('The final', [countOf(final.ranking.length, 'team'), games]),
      finalPodium(final),
      rankingCard(final, own),
    ];
  });
  return { title: 'The final', sections: [region] };
}
