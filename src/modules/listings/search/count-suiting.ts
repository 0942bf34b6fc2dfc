// The platform and game version facets, from the counts of listings that share a compatibility.
import { rangeStart } from '#contracts/compatibility';
import type { FacetCount } from '#contracts/listings';
import { platforms, platformsRunBy, type Platform } from '#contracts/taxonomy';
import { parseCompatibility, type ReleaseCompatibility, type Server } from '../compatibility';

/** Each facet keeps the other's chosen value. `gameVersions` are all that exist, newest first. */
export function countSuiting(
  compatibilities: FacetCount[],
  chosen: Server,
  gameVersions: string[],
): Record<'platform' | 'gameVersion', FacetCount[]> {
  const byPlatform = platforms.map((value) => ({ value, count: 0 }));
  const byVersion = gameVersions.map((value) => ({ value, count: 0 }));
  const versionsOf = (release: ReleaseCompatibility): string[] =>
    release.gameVersions.flatMap((version) => {
      const start = rangeStart(version);
      return start ? gameVersions.slice(0, gameVersions.indexOf(start) + 1) : version;
    });

  for (const { value, count } of compatibilities) {
    const releases = parseCompatibility(value);
    const forVersion = releases.filter(
      (each) => !chosen.gameVersion || versionsOf(each).includes(chosen.gameVersion),
    );
    for (const tally of byPlatform)
      if (forVersion.some((each) => runsOn(each, tally.value))) tally.count += count;

    const suited = new Set<string>();
    for (const release of releases) {
      if (!chosen.platform || runsOn(release, chosen.platform))
        for (const version of versionsOf(release)) suited.add(version);
    }
    for (const tally of byVersion) if (suited.has(tally.value)) tally.count += count;
  }
  return {
    platform: byPlatform.filter(({ count }) => count > 0),
    gameVersion: byVersion.filter(({ count }) => count > 0),
  };
}

function runsOn(release: ReleaseCompatibility, platform: Platform): boolean {
  return platformsRunBy(platform).some((run) => release.platforms.includes(run));
}
