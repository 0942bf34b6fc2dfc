import { createHash, generateKeyPairSync, randomBytes, sign } from 'node:crypto';
import { isoCBOR } from '@simplewebauthn/server/helpers';
import type { ShopAddress } from './http';

type Cbor = Parameters<typeof isoCBOR.encode>[0];

const sha256 = (data: string | Buffer) => createHash('sha256').update(data).digest();
const encoded = (bytes: Uint8Array) => Buffer.from(bytes).toString('base64url');
const cborMap = (...entries: [string | number, Cbor][]) => isoCBOR.encode(new Map(entries));

/** An authenticator in software, which can also be made to sign what no browser would. */
export function softPasskey(shop: ShopAddress) {
  const { publicKey, privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const id = randomBytes(16);
  const credential = { id: encoded(id), rawId: encoded(id), type: 'public-key' as const };
  const header = (flags: number, counter: number) =>
    Buffer.concat([sha256(new URL(shop.url).hostname), Buffer.from([flags, 0, 0, 0, counter])]);
  const clientData = (type: string, challenge = '', origin = shop.url) =>
    Buffer.from(JSON.stringify({ type, challenge, origin }));

  return {
    create(challenge?: string) {
      const { x = '', y = '' } = publicKey.export({ format: 'jwk' });
      const key = cborMap(
        [1, 2],
        [3, -7],
        [-1, 1],
        [-2, Buffer.from(x, 'base64url')],
        [-3, Buffer.from(y, 'base64url')],
      );
      const data = Buffer.concat([header(0x41, 0), Buffer.alloc(16), Buffer.from([0, id.length]), id, key]);
      const attestationObject = encoded(cborMap(['fmt', 'none'], ['attStmt', new Map()], ['authData', data]));
      return {
        ...credential,
        response: { clientDataJSON: encoded(clientData('webauthn.create', challenge)), attestationObject },
      };
    },
    sign(challenge: string | undefined, { counter = 1, origin = shop.url } = {}) {
      const data = header(0x01, counter);
      const client = clientData('webauthn.get', challenge, origin);
      const signature = encoded(sign('sha256', Buffer.concat([data, sha256(client)]), privateKey));
      return {
        ...credential,
        response: { clientDataJSON: encoded(client), authenticatorData: encoded(data), signature },
      };
    },
  };
}
