export const categories = [
  'items-weapons',
  'structures-maps',
  'models-entities',
  'plugins-scripts',
  'item-maker-projects',
  'textures',
  'guides',
] as const;
export type Category = (typeof categories)[number];

export const categoryNames: Record<Category, string> = {
  'items-weapons': 'Items & Weapons',
  'structures-maps': 'Structures & Maps',
  'models-entities': 'Models & Entities',
  'plugins-scripts': 'Plugins & Scripts',
  'item-maker-projects': 'Item Maker Projects',
  textures: 'Textures',
  guides: 'Guides',
};

export const platforms = [
  'paper',
  'spigot',
  'purpur',
  'folia',
  'velocity',
  'bungeecord',
  'fabric',
  'forge',
  'neoforge',
  'vanilla',
  'bedrock',
] as const;
export type Platform = (typeof platforms)[number];

export const platformNames: Record<Platform, string> = {
  paper: 'Paper',
  spigot: 'Spigot',
  purpur: 'Purpur',
  folia: 'Folia',
  velocity: 'Velocity',
  bungeecord: 'BungeeCord',
  fabric: 'Fabric',
  forge: 'Forge',
  neoforge: 'NeoForge',
  vanilla: 'Vanilla',
  bedrock: 'Bedrock',
};

const alsoRuns: Partial<Record<Platform, Platform[]>> = { paper: ['spigot'], purpur: ['paper', 'spigot'] };

/** The platforms whose content a server runs. Folia breaks most Paper plugins, so it inherits none. */
export function platformsRunBy(server: Platform): Platform[] {
  return [server, ...(alsoRuns[server] ?? [])];
}
