/** Outside plugins that products are commonly made for, by the name of their folder, with their sites. */
const sites = new Map([
  ['MythicMobs', 'https://mythiccraft.io'],
  ['MythicCrucible', 'https://mythiccraft.io'],
  ['ModelEngine', 'https://mythiccraft.io'],
  ['BetterModel', 'https://github.com/toxicity188/BetterModel'],
  ['ItemsAdder', 'https://itemsadder.devs.beer'],
  ['Oraxen', 'https://oraxen.com'],
  ['Nexo', 'https://nexomc.com'],
  ['Skript', 'https://github.com/SkriptLang/Skript'],
  ['LibsDisguises', 'https://github.com/libraryaddict/LibsDisguises'],
  ['WorldEdit', 'https://enginehub.org/worldedit'],
  ['MMOItems', null],
  ['MMOCore', null],
  ['MythicLib', null],
  ['DeluxeMenus', null],
  ['HMCCosmetics', null],
]);

const namesByLowerCase = new Map([...sites.keys()].map((name) => [name.toLowerCase(), name]));

/** A product that has files for several plugins of one group needs only one of them. */
export const rivalPlugins = [
  ['ItemsAdder', 'Oraxen', 'Nexo'],
  ['ModelEngine', 'BetterModel'],
];

export function siteOf(plugin: string): string | null {
  return sites.get(plugin) ?? null;
}

interface PluginFolder {
  /** With its closing slash. */
  folder: string;
  plugin: string;
  isKnown: boolean;
}

/** The folder in a path that stands for `plugins/NAME` on a server. */
export function pluginFolderOf(path: string): PluginFolder | null {
  const folders = path.split('/').slice(0, -1);
  const lowered = folders.map((name) => name.toLowerCase());
  const start = lowered.findLastIndex((name) => name.endsWith('!')) + 1;
  // Past these, a plugin's name is only a namespace.
  const end = lowered.findIndex((name, at) => at >= start && ['assets', 'data', 'src'].includes(name));
  const find = (matches: (name: string, at: number) => boolean): number =>
    lowered.findIndex((name, at) => at >= start && (end === -1 || at < end) && matches(name, at));

  let at = find((_, index) => lowered[index - 1] === 'plugins');
  if (at === -1) at = find((name, index) => namesByLowerCase.has(name) && lowered[index + 1] !== name);
  const name = folders[at];
  if (name === undefined) return null;
  const known = namesByLowerCase.get(name.toLowerCase());
  return { folder: `${folders.slice(0, at + 1).join('/')}/`, plugin: known ?? name, isKnown: Boolean(known) };
}
