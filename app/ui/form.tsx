import { useEffect, useRef, type ComponentProps, type ReactNode } from 'react';
import { classNames } from './class-names';
import styles from './form.module.css';
import { Notice } from './notice';
import type { FormState } from './use-form';

type FormProps<Values> = Omit<ComponentProps<'form'>, 'onSubmit' | 'ref'> & { form: FormState<Values> };

/** Stacks its fields, shows a refusal that belongs to none of them, and focuses the first invalid one. */
export function Form<Values>({ form, className, children, ...rest }: FormProps<Values>): ReactNode {
  const element = useRef<HTMLFormElement>(null);
  const awaitsVerdict = useRef(false);

  useEffect(() => {
    if (!awaitsVerdict.current || form.pending) return;
    awaitsVerdict.current = false;
    element.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  });

  return (
    <form
      ref={element}
      // Sent before hydration, this method does nothing, where the default would put passwords in the address.
      method="dialog"
      noValidate
      className={classNames(styles.form, className)}
      onSubmit={(event) => {
        event.preventDefault();
        event.stopPropagation();
        awaitsVerdict.current = true;
        form.submit();
      }}
      {...rest}
    >
      {form.formError && <Notice tone="danger">{form.formError}</Notice>}
      {children}
    </form>
  );
}
