import { nameOf, stemOf } from '../paths';
import type { PlacedReading } from '../reading';
import type { Survey } from '../survey';
import type { Layout } from './layout';

/** Each captures the part of a path that the game turns into an id: a namespace, if it has one, and the rest. */
const resourcePatterns = [
  /(?:^|\/)assets\/([^/]+\/)((?:textures|models|items|sounds|font|blockstates|equipment|particles|shaders|atlases)\/.+)/di,
  /(?:^|\/)data\/([^/]+\/)((?:functions?|structures?|recipes?|loot_tables?|advancements?|tags|worldgen|predicates?)\/.+)/di,
  /(?:^|\/)(?:contents|resourcepack)\/([^/]+\/)((?:textures|models|sounds)\/.+)/di,
  /(?:^|\/)(?:Oraxen|Nexo)\/pack\/()((?:textures|models|sounds)\/.+)/di,
];

/** The game's own textures, which a pack may use without holding them. */
const gameTexture =
  /^minecraft:(blocks?|items?|entity|particle|misc|gui|trims|painting|environment|models|font|map|mob_effect|effect)\/|^minecraft:missingno$/;

function resourceOf(path: string): { start: number; namespace: string; rest: string } | null {
  for (const pattern of resourcePatterns) {
    const match = pattern.exec(path);
    const start = match?.indices?.[1]?.[0];
    if (!match || start === undefined) continue;
    return { start, namespace: match[1]?.slice(0, -1) || 'minecraft', rest: match[2] ?? '' };
  }
  return null;
}

export function warnOfCapitals(survey: Survey, { paths }: Layout): void {
  for (const path of paths) {
    const start = resourceOf(path)?.start;
    if (start === undefined || /\.(txt|md|pdf|psd|bbmodel)$/i.test(path)) continue;
    const suggestion = path.slice(0, start) + path.slice(start).toLowerCase();
    if (suggestion === path) continue;
    survey.warn(
      'capitals',
      path,
      `has capitals, so the game will not load it. Rename it to ${suggestion}.`,
      suggestion,
    );
  }
}

export function warnOfMissingTextures(survey: Survey, { paths, readings }: Layout): void {
  const lowered = paths.map((path) => path.toLowerCase());
  const resources = lowered.flatMap((path) => resourceOf(path) ?? []);
  const namespaces = new Set(resources.map(({ namespace }) => namespace));
  const held = new Set(resources.map(({ namespace, rest }) => `${namespace}:${rest}`));
  const pictures = new Set(lowered.filter((path) => path.endsWith('.png')).map(stemOf));

  function isMissing(texture: string, { kind, path }: PlacedReading): boolean {
    const id = texture.toLowerCase().replace(/\.png$/, '');
    if (kind === 'bbmodel') return !pictures.has(nameOf(id));
    const [namespace = '', rest = ''] = id.includes(':') ? id.split(':') : ['minecraft', id];
    if (gameTexture.test(`${namespace}:${rest}`) || held.has(`${namespace}:textures/${rest}.png`))
      return false;
    // Plugins accept many layouts, and a config or a loose model may be sold apart from its textures.
    if (kind !== 'java-model' || !resourceOf(path)) return pictures.size > 0 && !pictures.has(nameOf(rest));
    // Another namespace belongs to another pack or mod.
    return namespace === 'minecraft' || namespaces.has(namespace);
  }

  for (const reading of readings) {
    for (const texture of new Set(reading.textures)) {
      if (!isMissing(texture, reading)) continue;
      survey.warn(
        'missing-texture',
        reading.path,
        `uses the texture ${texture.slice(0, 200)}, which is missing.`,
      );
    }
  }
}
