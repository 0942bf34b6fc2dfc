import type { Requirement } from '#contracts/releases';
import { describeSetup, type Setup } from '#contracts/server-rules';
import type { UpgradePlan } from '#contracts/servers';
import { knownGameVersions, requireGameVersion } from '#modules/catalog';
import type { Actor } from '#platform/actor';
import type { Context } from '#platform/context';
import type { Database } from '#platform/database/types';
import { listInstalls, productIdsOf, requireServer } from '../find-server';
import { releaseMeeting } from '../judging/find-missing';
import { judgeRelease } from '../judging/judge-release';
import { judgeWare } from '../judging/judge-ware';
import { loadWares, withDependencies, type Ware, type Wares } from '../judging/load-wares';
import { describeRequirement } from '../judging/wording';
import type { ServerRow } from '../tables';

type Readiness = { version: string } | { reason: string };

export async function readUpgradePlan(
  { db }: Context,
  actor: Actor,
  serverId: string,
  gameVersion: string,
): Promise<UpgradePlan> {
  const server = await requireServer(db, actor, serverId);
  return planUpgrade(db, server, await requireGameVersion(db, gameVersion));
}

export async function planUpgrade(
  db: Database,
  server: ServerRow,
  gameVersion: string,
): Promise<UpgradePlan> {
  const { userId, platform } = server;
  const installs = await listInstalls(db, server.id);
  const installed = await loadWares(db, userId, productIdsOf(installs));
  const wares = await withDependencies(db, userId, installed);
  const products = [...installed.values()];

  const judged = products.map((ware) => ({
    productId: ware.id,
    name: ware.name,
    ...readinessOf(ware, { platform, gameVersion }, wares),
  }));
  const suitsAll = (candidate: string): boolean =>
    products.every((ware) => 'version' in readinessOf(ware, { platform, gameVersion: candidate }, wares));
  const finished = (await knownGameVersions(db)).filter((name) => !name.includes('-'));
  return {
    gameVersion,
    ready: judged.filter((each) => 'version' in each),
    blocked: judged.filter((each) => 'reason' in each),
    unchecked: installs.filter(({ productId }) => !productId).map(({ name }) => name),
    newestSuitingAll: products.length > 0 ? (finished.find(suitsAll) ?? null) : null,
  };
}

/** Ready takes a release that says it works, and whose dependencies here are not ruled out. */
function readinessOf(ware: Ware, setup: Setup, wares: Wares): Readiness {
  const isOutOfReach = ({ anyOf }: Requirement): boolean =>
    anyOf.every((dependency) => {
      const needed = wares.get(dependency.productId ?? '');
      return needed && !releaseMeeting(dependency, needed, setup);
    });
  const working = ware.releases.filter((release) => judgeRelease(release, setup) === 'works');
  const ready = working.find(({ dependencies }) => !dependencies.some(isOutOfReach));
  if (ready) return { version: ready.version };

  const lacking = working[0]?.dependencies.find(isOutOfReach);
  if (!lacking) return { reason: judgeWare(ware, setup).message };
  const needs = describeRequirement(lacking);
  return { reason: `${ware.name} needs ${needs}, and there is no such release for ${describeSetup(setup)}.` };
}
