import { fromVersion } from '../game-span';
import { nameOf } from '../paths';
import { stated, type Reading } from '../reading';
import { flagOf, listOf, recordOf, sortedSet, textOf, textsOf, type Fields } from '../values';

export interface Need {
  name: string | undefined;
  isRequired: boolean;
}

const paperKeys = ['dependencies', 'bootstrapper', 'loader', 'has-open-classloader'];
const bukkitKeys = [
  'api-version',
  'depend',
  'softdepend',
  'loadbefore',
  'load',
  'commands',
  'permissions',
  'folia-supported',
];

export function needsNamed(names: string[], isRequired: boolean): Need[] {
  return names.map((name) => ({ name, isRequired }));
}

/** What is named as both counts as required. */
export function splitNeeds(needs: Need[]): { requires: string[]; optional: string[] } {
  const named = (isRequired: boolean): string[] =>
    sortedSet(needs.flatMap((need) => (need.isRequired === isRequired && need.name) || []));
  const requires = new Set(named(true));
  return { requires: [...requires], optional: named(false).filter((name) => !requires.has(name)) };
}

export function readYamlPlugin(yaml: Fields, path: string): Reading | null {
  const name = textOf(yaml.name);
  const main = textOf(yaml.main);
  if (!name || !main) return null;
  const version = textOf(yaml.version);
  const kind = yamlPluginKind(yaml, main, nameOf(path).toLowerCase());
  const listed = (required: unknown, optional: unknown): Need[] => [
    ...needsNamed(textsOf(required), true),
    ...needsNamed(textsOf(optional), false),
  ];

  if (kind === 'bungee-plugin') {
    const facts = stated({ name, version, ...splitNeeds(listed(yaml.depends, yaml.softDepends)) });
    return { kind, facts, descriptor: { provides: [], games: null } };
  }
  const apiVersion = textOf(yaml['api-version']);
  const folia = flagOf(yaml['folia-supported']) ?? false;
  const needs =
    kind === 'paper-plugin' ? paperNeeds(yaml.dependencies) : listed(yaml.depend, yaml.softdepend);
  return {
    kind,
    facts: stated({ name, version, apiVersion, folia, ...splitNeeds(needs) }),
    descriptor: { provides: textsOf(yaml.provides), games: fromVersion(apiVersion) },
  };
}

function yamlPluginKind(
  yaml: Fields,
  main: string,
  fileName: string,
): `${'paper' | 'bungee' | 'bukkit'}-plugin` {
  const hasAny = (keys: string[]): boolean => keys.some((key) => key in yaml);
  if (fileName === 'bungee.yml') return 'bungee-plugin';
  if (fileName === 'paper-plugin.yml' || hasAny(paperKeys)) return 'paper-plugin';
  const isBungee = hasAny(['depends', 'softDepends']) || (/bungee/i.test(main) && !hasAny(bukkitKeys));
  return isBungee ? 'bungee-plugin' : 'bukkit-plugin';
}

/** A map for each stage of loading or, in older files, one list. */
function paperNeeds(dependencies: unknown): Need[] {
  const listed = listOf(dependencies).map((entry) => {
    const { name, required } = recordOf(entry);
    return { name: textOf(name ?? entry), isRequired: flagOf(required) ?? false };
  });
  const { bootstrap, server } = recordOf(dependencies);
  const mapped = [bootstrap, server]
    .flatMap((stage) => Object.entries(recordOf(stage)))
    .map(([name, terms]) => ({ name, isRequired: flagOf(recordOf(terms).required) ?? true }));
  return [...listed, ...mapped];
}

export function readVelocityPlugin(json: Fields): Reading | null {
  const name = textOf(json.id);
  if (!name || typeof json.main !== 'string') return null;
  const needs = listOf(json.dependencies)
    .map(recordOf)
    .map(({ id, optional }) => ({ name: textOf(id), isRequired: !flagOf(optional) }));
  return {
    kind: 'velocity-plugin',
    facts: stated({ name, version: textOf(json.version), ...splitNeeds(needs) }),
    descriptor: { provides: textsOf(json.provides), games: null },
  };
}
