import { writeJavaModel, type CubeModel } from './models';
import { inFolder, type Files } from './zip';

/** Resource and data packs are numbered separately. Both ranges start at 1.21. */
const packFormats = { resource: [34, 46], data: [48, 61] } as const;

export function packDescriptor(kind: keyof typeof packFormats, description: string): Files {
  const formats = packFormats[kind];
  const pack = { description, pack_format: formats[0], supported_formats: formats };
  return { 'pack.mcmeta': JSON.stringify({ pack }, null, 2) };
}

/** The models and textures of some items, as they lie in a resource pack. */
export function itemAssets(namespace: string, models: CubeModel[]): Files {
  const files: Files = {};
  for (const model of models) {
    const location = `${namespace}:item/${model.name}`;
    files[`models/item/${model.name}.json`] = writeJavaModel(model, location);
    files[`textures/item/${model.name}.png`] = model.texture;
    files[`items/${model.name}.json`] = JSON.stringify({
      model: { type: 'minecraft:model', model: location },
    });
  }
  return inFolder(`assets/${namespace}`, files);
}

/** A data pack. The functions named `load` and `tick` are run by the game. */
export function dataPack(namespace: string, description: string, functions: Record<string, string[]>): Files {
  const files = packDescriptor('data', description);
  for (const [name, commands] of Object.entries(functions)) {
    files[`data/${namespace}/function/${name}.mcfunction`] = `${commands.join('\n')}\n`;
    if (name === 'load' || name === 'tick') {
      files[`data/minecraft/tags/function/${name}.json`] = JSON.stringify({
        values: [`${namespace}:${name}`],
      });
    }
  }
  return files;
}
