import { randomUUID } from 'node:crypto';
import { writeZip, type Files } from '#formats/writers/zip';

/** No two are the same, so none is held as a copy of another. */
export function uniqueZip(files: Files) {
  return writeZip({ 'README.txt': randomUUID(), ...files });
}

export function pluginJar(files: Files = {}) {
  const descriptor =
    'name: Lanterns\nversion: 2.1.0\nmain: demo.Lanterns\napi-version: "1.20"\ndepend: [Vault]\n';
  return uniqueZip({ 'plugin.yml': descriptor, ...files });
}

/** Only the headers by which one is recognised. */
export function windowsProgram() {
  const bytes = Buffer.alloc(256);
  bytes.write('MZ');
  bytes.writeUInt32LE(128, 0x3c);
  bytes.write('PE', 128);
  return bytes;
}
