import { findBuild } from '../builds/find-build';
import type { ReadLimits } from '../limits';
import { parseNbt } from '../nbt/parse-nbt';
import { stated, type Reading } from '../reading';
import { numberOf, recordOf } from '../values';

export function readNbtKind(bytes: Buffer, limits: ReadLimits): Reading | null {
  const { root } = parseNbt(bytes, limits);
  const found = findBuild(root);
  if (found) {
    const { kind, build, dataVersion } = found;
    let blocks = 0;
    build.eachBlock(() => (blocks += 1));
    return { kind, facts: stated({ size: build.size, blocks, dataVersion }) };
  }
  const { LevelName: levelName, DataVersion } = recordOf(root.Data);
  if (typeof levelName === 'string') {
    return {
      kind: 'world',
      facts: stated({ levelName, dataVersion: numberOf(DataVersion) }),
      variety: 'java',
    };
  }
  if (typeof root.LevelName !== 'string') return null;
  return { kind: 'world', facts: { levelName: root.LevelName }, variety: 'bedrock' };
}
