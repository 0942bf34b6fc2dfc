export interface FieldViolation {
  field: string;
  description: string;
}

export interface ErrorDetails {
  fieldViolations?: FieldViolation[];
  applicationError?: { code: string | number; description: string; data: Record<string, unknown> };
}

export interface ErrorBody {
  status: number;
  code: string;
  message: string;
  details: ErrorDetails;
  requestId: string;
}

/** A refusal, as a use case throws it and as the client throws it again. Status 0: no answer came. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    readonly details: ErrorDetails = {},
    readonly requestId = '',
  ) {
    super(message);
    this.name = 'ApiError';
  }

  /** The first complaint about each field, keyed by its dotted path. */
  get fieldErrors(): Record<string, string> {
    const violations = this.details.fieldViolations ?? [];
    return Object.fromEntries(violations.toReversed().map(({ field, description }) => [field, description]));
  }
}
