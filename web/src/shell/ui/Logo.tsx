/** A signal lamp sinking into fog. The favicon is the same drawing. */
export function Logo({ className = "size-8" }: { className?: string }) {
  return (
    <svg aria-hidden viewBox="0 0 32 32" className={`shrink-0 ${className}`}>
      <rect width="32" height="32" rx="8" fill="var(--sign)" />
      <path d="M7.5 16.5a8.5 8.5 0 1 1 17 0z" fill="var(--lamp)" />
      <path
        d="M5 20.5h15m4 0h3M9 25h3m4 0h7"
        stroke="var(--on-sign)"
        strokeWidth="2.4"
        strokeLinecap="round"
      />
    </svg>
  );
}
