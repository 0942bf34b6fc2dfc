import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { inspectBytes, rawZip } from '../../../tests/support/game-files';
import { gameReleases } from './game-releases';

const directory = process.env.SHARED_DIR;
const read = (file: string) => readFileSync(join(directory ?? '', 'samples', file));

describe.skipIf(!directory)('real files in SHARED_DIR', () => {
  const samples: { file: string; kind: string; facts: object }[] = directory
    ? JSON.parse(read('expected.json').toString())
    : [];

  test.each(samples)(
    '$file gives its facts, under any name and inside an archive',
    async ({ file, kind, facts }) => {
      for (const name of [file, 'download']) {
        const inspection = await inspectBytes(read(file), name);
        expect({ kind: inspection.kind, facts: inspection.facts }).toEqual({ kind, facts });
      }
      const path = `Pack/${file.replace(/.*\//, '')}`;
      expect((await inspectBytes(rawZip({ [path]: read(file) }))).contents).toEqual([{ path, kind, facts }]);
    },
  );

  test('the table of game releases agrees with them', () => {
    const listed: Record<string, unknown>[] = JSON.parse(read('game-versions.json').toString());
    expect(gameReleases).toEqual(
      listed.map(({ version, dataVersion, resourcePackFormat, dataPackFormat }) => ({
        version,
        dataVersion: dataVersion ?? 0,
        resourceFormat: resourcePackFormat,
        dataFormat: dataPackFormat ?? 0,
      })),
    );
  });
});
