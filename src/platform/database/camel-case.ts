// Kysely's own plugin copies every query's tree to rename its identifiers, which is slow.
// Here they are renamed as they are written out.
import {
  CamelCasePlugin,
  PostgresQueryCompiler,
  type IdentifierNode,
  type PluginTransformQueryArgs,
  type RootOperationNode,
} from 'kysely';

class CamelCaseRows extends CamelCasePlugin {
  override transformQuery({ node }: PluginTransformQueryArgs): RootOperationNode {
    return node;
  }

  toColumn = (name: string): string => this.snakeCase(name);
  toField = (name: string): string => this.camelCase(name);
}

export const camelCaseRows = new CamelCaseRows({ maintainNestedObjectKeys: true });

export class SnakeCaseCompiler extends PostgresQueryCompiler {
  protected override compileUnwrappedIdentifier({ kind, name }: IdentifierNode): void {
    super.compileUnwrappedIdentifier({ kind, name: camelCaseRows.toColumn(name) });
  }
}
