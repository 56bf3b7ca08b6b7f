import type { ComponentChildren } from 'preact';

interface Props {
  isOn: boolean;
  /** Spells out what the button abbreviates. */
  label?: string;
  children: ComponentChildren;
  change(isOn: boolean): void;
}

/** A button that stays pressed. Unlike a checkbox or a select, it is at home in the panel, which takes no typing. */
export function Toggle({ isOn, label, children, change }: Props) {
  return (
    <button type="button" class="chip" aria-pressed={isOn} title={label} onClick={() => change(!isOn)}>
      {children}
    </button>
  );
}
