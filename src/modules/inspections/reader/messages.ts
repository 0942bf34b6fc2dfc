import type { ReadLimits } from '#formats/readers/limits';
import type { UnreadableFile } from '#formats/readers/unreadable';

export interface TaskRequest {
  type: 'task';
  name: string;
  input: unknown;
  limits: ReadLimits;
  size: number;
  /** A small file comes whole. Of a larger one, the process asks for ranges. */
  bytes: Buffer | null;
}

export type ToReader = TaskRequest | { type: 'range'; id: number; bytes: Buffer };

export type TaskOutcome =
  | { type: 'done'; result: unknown }
  | { type: 'unreadable'; reason: UnreadableFile['reason']; message: string }
  | { type: 'failed'; stack: string };

export type FromReader =
  | { type: 'ready' }
  | { type: 'read'; id: number; offset: number; length: number }
  | { type: 'ended'; outcome: TaskOutcome; residentBytes: number };
