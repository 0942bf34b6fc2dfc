import type { Readable } from 'node:stream';

export interface StoredFile {
  sizeBytes: number;
  sha256: string;
}

/** Both ends are included, as in an HTTP range. */
export interface ByteRange {
  start: number;
  end: number;
}

/** Keys are made by the server from ids, such as `releases/rfl_…`, and never from what a user typed. */
export interface Storage {
  /**
   * All or nothing: if the source fails, no file has this key. On return the bytes are durable. Given their exact
   * size, a bucket needs less memory to take them.
   */
  put(key: string, source: AsyncIterable<Uint8Array> | Uint8Array, sizeBytes?: number): Promise<StoredFile>;
  read(key: string, range?: ByteRange): Promise<Readable>;
  /** Null if there is no such file. */
  size(key: string): Promise<number | null>;
  remove(key: string): Promise<void>;
  /** Every file's key, in no order. */
  keys(): AsyncIterable<string>;
  /** Whether removed files stay permanently as old versions. Only a bucket can do that, and it may refuse to tell. */
  keepsRemovedFiles?(): Promise<boolean>;
  /** A short-lived address from which anyone can fetch the file. Only where the storage can serve it. */
  signLink?(key: string, headers: { contentType: string; contentDisposition: string }): Promise<string>;
}
