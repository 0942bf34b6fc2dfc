import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, type ButtonProps } from './button';
import { copyText } from './copy-text';

export function CopyButton({
  text,
  children = 'Copy',
  ...button
}: ButtonProps & { text: string }): ReactNode {
  return (
    <Button icon={Copy} size="small" onClick={() => copyText(text, 'Copied')} {...button}>
      {children}
    </Button>
  );
}
