import { describe, expect, test } from 'vitest';
import { DAY } from '#platform/clock';
import { mailTo, refusal } from '../support/http';
import { newEmail, signUp, type TestMember } from '../support/members';
import { draftProduct } from '../support/products';
import { useShop } from '../support/shop';
import { addTeammate, invite, openStudio, type TestStudio } from '../support/studios';

const shop = useShop();

const accept = (member: TestMember, id: string) =>
  member.api('POST /api/studio-invitations/{id}/accept', { params: { id } });

async function rolesIn({ id, owner }: TestStudio) {
  const { items } = await owner.api('GET /api/studios/{id}/members', { params: { id } });
  return items.map((teammate) => [teammate.id, teammate.role]);
}

describe('an invitation', () => {
  test('is mailed to someone without an account, who registers and joins once', async () => {
    const studio = await openStudio(shop);
    const email = newEmail();
    const { id } = await invite(studio, ` ${email.toUpperCase()} `, 'support');
    expect((await mailTo(shop, email))[0]?.text).toContain(`${shop.url}/invitations/${id}`);

    const member = await signUp(shop, { email });
    expect(await accept(member, id)).toEqual({ studioId: studio.id });
    expect(await rolesIn(studio)).toEqual([
      [studio.owner.id, 'owner'],
      [member.id, 'support'],
    ]);
    expect((await refusal(accept(member, id))).status).toBe(404);
    expect((await refusal(invite(studio, email))).code).toBe('ALREADY_ON_TEAM');
  });

  test('expires after a week, and sending it again renews it', async () => {
    const [studio, member] = [await openStudio(shop), await signUp(shop)];
    const { id } = await invite(studio, member.email);
    shop.skipTime(7 * DAY);
    expect((await refusal(accept(member, id))).code).toBe('INVITATION_EXPIRED');

    await invite(studio, member.email, 'analyst');
    await accept(member, id);
    expect(await rolesIn(studio)).toContainEqual([member.id, 'analyst']);
  });

  test('ends when it is withdrawn or declined', async () => {
    const [studio, member] = [await openStudio(shop), await signUp(shop)];
    const withdrawn = await invite(studio, member.email);
    await studio.owner.api('DELETE /api/studios/{id}/invitations/{invitationId}', {
      params: { id: studio.id, invitationId: withdrawn.id },
    });
    const declined = await invite(studio, member.email);
    await member.api('POST /api/studio-invitations/{id}/decline', { params: { id: declined.id } });
    for (const { id } of [withdrawn, declined]) expect((await refusal(accept(member, id))).status).toBe(404);
  });

  test('ends when its sender stops being a manager', async () => {
    const [studio, friend] = [await openStudio(shop), await signUp(shop)];
    const manager = await addTeammate(shop, studio, 'manager');
    const { id } = await invite({ id: studio.id, owner: manager }, friend.email, 'manager');
    await studio.owner.api('PATCH /api/studios/{id}/members/{userId}', {
      params: { id: studio.id, userId: manager.id },
      body: { role: 'analyst' },
    });
    expect((await refusal(accept(friend, id))).status).toBe(404);
  });

  test('cannot make an owner, or serve for bulk mail', async () => {
    const studio = await openStudio(shop);
    expect(
      Object.keys((await refusal(invite(studio, newEmail(), 'owner' as 'manager'))).fieldErrors),
    ).toEqual(['role']);
    for (let sent = 0; sent < 50; sent += 1) await invite(studio, newEmail());
    expect((await refusal(invite(studio, newEmail()))).status).toBe(429);
  });
});

describe('a team', () => {
  test('a new role and a removal take effect at once', async () => {
    const studio = await openStudio(shop);
    const teammate = await addTeammate(shop, studio, 'analyst');
    const params = { id: studio.id, userId: teammate.id };
    const draft = () => draftProduct(shop, { id: studio.id, owner: teammate });
    expect((await refusal(draft())).status).toBe(403);

    await studio.owner.api('PATCH /api/studios/{id}/members/{userId}', { params, body: { role: 'creator' } });
    await draft();
    await studio.owner.api('DELETE /api/studios/{id}/members/{userId}', { params });
    expect((await refusal(draft())).status).toBe(403);
  });

  test('the owner cannot be demoted or removed, and leaves only after handing over', async () => {
    const studio = await openStudio(shop);
    const { id, owner } = studio;
    const manager = await addTeammate(shop, studio, 'manager');
    const params = { id, userId: owner.id };
    const leave = () => owner.api('POST /api/studios/{id}/leave', { params: { id } });
    const refusals = await Promise.all([
      refusal(manager.api('PATCH /api/studios/{id}/members/{userId}', { params, body: { role: 'analyst' } })),
      refusal(manager.api('DELETE /api/studios/{id}/members/{userId}', { params })),
      refusal(leave()),
    ]);
    expect(refusals.map(({ code }) => code)).toEqual(['OWNER_STAYS', 'OWNER_STAYS', 'OWNER_STAYS']);

    await owner.api('POST /api/studios/{id}/transfer-ownership', {
      params: { id },
      body: { userId: manager.id },
    });
    expect(await rolesIn(studio)).toEqual([
      [manager.id, 'owner'],
      [owner.id, 'manager'],
    ]);
    await leave();
    expect((await owner.api('GET /api/me/studios')).total).toBe(0);
  });

  test('two transfers at once leave one owner, and none goes to an outsider', async () => {
    const studio = await openStudio(shop);
    const heirs = [await addTeammate(shop, studio, 'creator'), await addTeammate(shop, studio, 'creator')];
    const transferTo = ({ id: userId }: TestMember) =>
      studio.owner.api('POST /api/studios/{id}/transfer-ownership', {
        params: { id: studio.id },
        body: { userId },
      });
    expect((await refusal(transferTo(await signUp(shop)))).status).toBe(404);

    await Promise.allSettled(heirs.map(transferTo));
    expect((await rolesIn(studio)).map(([, role]) => role)).toEqual(['owner', 'manager', 'creator']);
  });

  test('the log says who changed what, and leaves out what changed nothing', async () => {
    const studio = await openStudio(shop);
    const params = { id: studio.id };
    const manager = await addTeammate(shop, studio, 'manager');
    await manager.api('PATCH /api/studios/{id}', { params, body: { name: studio.name, title: 'Plugins' } });
    await manager.api('PATCH /api/studios/{id}', { params, body: { title: 'Plugins' } });

    expect((await studio.owner.api('GET /api/studios/{id}/activity', { params })).items).toMatchObject([
      { action: 'studio.updated', actor: { id: manager.id }, detail: 'specialty' },
      { action: 'invitation.accepted', actor: { id: manager.id } },
      { action: 'invitation.sent', actor: { id: studio.owner.id }, subject: { name: manager.email } },
      { action: 'studio.approved' },
    ]);
    expect(
      (await studio.owner.api('GET /api/studios/{id}/activity', { params, query: { actorId: manager.id } }))
        .total,
    ).toBe(2);
  });
});
