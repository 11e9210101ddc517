import { sizeOf } from "../files/bytes";
import type { Work } from "../work/schema";

const MOST_STEPS = 200;
const MOST_BYTES = 100e6;

/** The steps before the present one can be gone back to, and those after it were undone. */
export interface History {
  past: readonly Work[];
  present: Work;
  future: readonly Work[];
}

export const historyOf = (present: Work): History => ({ past: [], present, future: [] });

/** The last step always stays, so that any change can be undone. */
function trimmed(steps: Work[]): Work[] {
  const seen = new Set<Uint8Array>();
  let bytes = 0;
  const firstTooOld = steps.findLastIndex(({ files, sheet }, index) => {
    const fresh = [...files.values()].filter((content) => !seen.has(content));
    for (const content of fresh) seen.add(content);
    bytes += sizeOf(fresh) + (sheet?.cells.length ?? 0);
    return bytes > MOST_BYTES && index + 1 < steps.length;
  });
  return steps.slice(firstTooOld + 1).slice(-MOST_STEPS);
}

export function withStep({ past, present }: History, next: Work): History {
  return { past: trimmed([...past, present]), present: next, future: [] };
}

export function undone(history: History): History {
  const { past, present, future } = history;
  const last = past.at(-1);
  return last ? { past: past.slice(0, -1), present: last, future: [present, ...future] } : history;
}

export function redone(history: History): History {
  const [next, ...future] = history.future;
  return next ? { past: [...history.past, history.present], present: next, future } : history;
}
