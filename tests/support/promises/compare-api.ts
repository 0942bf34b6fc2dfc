import { schemaBreaks, type Direction, type Schema } from './compare-schemas';

type Content = Record<string, { schema: Schema }>;

interface Operation {
  security: object[];
  parameters: { name: string; in: string; required: boolean; schema: Schema }[];
  requestBody?: { content: Content };
  responses: { 200: { content?: Content } };
}

export interface ApiDocument {
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Record<string, Schema> };
}

/** The changes to an OpenAPI document that could break a program written against `released`. */
export function apiBreaks(released: ApiDocument, current: ApiDocument) {
  const kept = new Map(routesOf(current).map(({ address, operation }) => [address, operation]));
  return [
    ...routesOf(released).flatMap(({ route, address, operation }) => {
      const now = kept.get(address);
      return now ? operationBreaks(operation, now, route) : [`${route} was removed`];
    }),
    ...Object.entries(released.components.schemas).flatMap(([name, schema]) =>
      schemaBreaks(schema, current.components.schemas[name] ?? {}, 'output', name),
    ),
  ];
}

function routesOf({ paths }: ApiDocument) {
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => {
      const route = `${method.toUpperCase()} ${path}`;
      // A caller never sees what a path's parameters are named.
      return { route, address: route.replace(/\{\w+\}/g, '{}'), operation };
    }),
  );
}

function operationBreaks(old: Operation, now: Operation, route: string) {
  const needsBody = Object.values(now.requestBody?.content ?? {}).some(
    ({ schema }) => schema.required?.length,
  );
  return [
    ...(isOpen(old) && !isOpen(now) ? [`${route} now needs a sign-in`] : []),
    ...(needsBody && !old.requestBody ? [`${route} now needs a body`] : []),
    ...schemaBreaks(queryOf(old), queryOf(now), 'input', `${route} query`),
    ...contentBreaks(old.requestBody?.content, now.requestBody?.content, 'input', `${route} body`),
    ...contentBreaks(old.responses[200].content, now.responses[200].content, 'output', `${route} reply`),
  ];
}

const isOpen = ({ security }: Operation) =>
  security.length === 0 || security.some((scheme) => Object.keys(scheme).length === 0);

function queryOf({ parameters }: Operation): Schema {
  const query = parameters.filter((parameter) => parameter.in === 'query');
  return {
    properties: Object.fromEntries(query.map(({ name, schema }) => [name, schema])),
    required: query.filter(({ required }) => required).map(({ name }) => name),
  };
}

function contentBreaks(
  old: Content | undefined,
  now: Content | undefined,
  direction: Direction,
  where: string,
) {
  return Object.entries(old ?? {}).flatMap(([type, { schema }]) =>
    now?.[type]
      ? schemaBreaks(schema, now[type].schema, direction, where)
      : [`${where} is no longer ${type}`],
  );
}
