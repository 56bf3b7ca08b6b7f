const ICONS = {
  left: 'M10 3 5 8l5 5',
  right: 'm6 3 5 5-5 5',
};

interface Props {
  icon: keyof typeof ICONS;
  label: string;
  /** Unlike a disabled button, it keeps the keyboard's focus. */
  isOff?: boolean;
  onClick(): void;
}

export function IconButton({ icon, label, isOff, onClick }: Props) {
  return (
    <button
      type="button"
      class="icon"
      title={label}
      aria-label={label}
      aria-disabled={isOff}
      onClick={() => isOff || onClick()}
    >
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
    </button>
  );
}
