/** Quick work gets no bar. */
const QUIET_MS = 500;

/** Runs some work, with a bar on standard error if that is a terminal and the work is long. */
export async function withProgress<Result>(
  label: string,
  work: (onProgress: (share: number) => void) => Result | Promise<Result>,
): Promise<Result> {
  if (!process.stderr.isTTY) return work(() => {});

  const { SingleBar, Presets } = await import('cli-progress');
  const format = `${label} {bar} {percentage}%, {eta_formatted} left`;
  // Leaving line wrap alone means that Ctrl-C has no terminal setting to restore.
  const bar = new SingleBar(
    { format, clearOnComplete: true, linewrap: true, etaBuffer: 300 },
    Presets.shades_classic,
  );
  const start = performance.now();
  try {
    return await work((share) => {
      if (bar.isActive) bar.update(share);
      else if (performance.now() - start > QUIET_MS) bar.start(1, share);
    });
  } finally {
    bar.stop();
  }
}
