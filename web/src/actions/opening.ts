// What the user brings: an example, a text, files, a link, or a map of their list.

import { batch } from "@preact/signals";
import type { Files, Listing } from "../engine/protocol";
import { encode } from "../files/bytes";
import { readFiles } from "../files/intake";
import { MOST_FILES, MOST_MEGABYTES, TooMuch, unzipped, type Offered } from "../files/offered";
import { EDITOR_MAP, folderOf, nameOf } from "../files/paths";
import { workIn } from "../keep/link";
import {
  added,
  commit,
  entries,
  erase,
  example,
  fetched,
  inHand,
  openings,
  refresh,
  reread,
  take,
  undo,
  view,
  work,
} from "../keep/shelf";
import { tell, type Notice } from "../notices";
import { chosen, isCurrent, isWorld, look, part } from "../results/look";
import { tab } from "../tabs";
import { sentences } from "../words";
import { areNewVersions, areSupplements, rivalFolders, updated, workOf } from "../work/arrivals";
import { AFRESH, legendOf, textWork, withFile, withReading } from "../work/changes";
import type { ExampleName } from "../work/examples";
import { tool, WALL } from "./painting";

const HAVE_NO_LEGEND = ["csp", "poj", "tiled", "ldtk"];

export function openExample(name: ExampleName): void {
  take(example(name));
  if (tab.value === "fix") tab.value = "findings";
  if (name === "room") tool.value = WALL;
}

export async function openStored(id: string): Promise<void> {
  try {
    take(await fetched(id));
  } catch {
    tell({ text: (t) => t.cannotReopen });
    await refresh();
  }
}

/** Another map under the same legend, config and format. The clicked ends were for the last. */
export function replaceText(text: string): void {
  const next = withFile(work.value, chosen.value, chosen.value.file, encode(text));
  commit(withReading(next, { ...AFRESH, level: 0 }));
  tool.value = "hand";
}

/** One who has a CSP input in hand is likely to paste another. */
export function openText(text: string): void {
  const [before, map] = [work.value, chosen.value];
  const { label } = inHand.value;
  const ifAmbiguous = map.format === "csp" ? "csp" : before.reading.ifAmbiguous;
  take(added(textWork("pasted.txt", text, ifAmbiguous ? { ifAmbiguous } : {})));
  const [legend, pasted] = [legendOf(before, map), work.value];
  if (!Object.keys(legend).some((glyph) => text.includes(glyph))) return;
  tell({
    text: (t) => t.pastedWithoutLegend(label.value.name),
    holds: () =>
      work.value === pasted &&
      !(isCurrent.value && HAVE_NO_LEGEND.includes(look.value?.format ?? "")),
    actions: [[(t) => t.useLegend, () => reread({ tiles: legend })]],
  });
}

type Actions = NonNullable<Notice["actions"]>;
type Wishes = Parameters<typeof updated>[4];

function update(brought: Files, folder: string, actions: Actions = [], wishes: Wishes = {}): void {
  const { history, label } = inHand.value;
  const maps = look.value?.mapFiles ?? [];
  const { work: next, missing, outdated } = updated(history.value, maps, brought, folder, wishes);
  commit(next);
  const [names, { name }] = [[...brought.keys()].map(nameOf), label.value];
  const isConfig = names.length === 1 && /\.toml$/i.test(names.join());
  const again = (wish: Wishes) => (): void => {
    undo();
    update(brought, folder, actions, { ...wishes, ...wish });
  };
  const more: Actions = [];
  if (missing.length > 0) more.push([(t) => t.keepMissing, again({ keepsMissing: true })]);
  if (outdated.length > 0) more.push([(t) => t.takeOutdated, again({ takesOutdated: true })]);
  tell({
    text: (t) =>
      sentences(
        isConfig ? t.configTaken(names.join(), name) : t.updated(names, name),
        missing.length > 0 && t.missing(missing.length, nameOf(missing[0] ?? "")),
        outdated.length > 0 && t.configKept,
      ),
    actions: [...more, ...actions],
  });
}

function openAnew(brought: Files, folder: string): void {
  const { place, label } = inHand.value;
  const [id, isGame] = [
    place.value?.id,
    look.value?.mapFiles.some((path) => EDITOR_MAP.test(path)),
  ];
  take(added(workOf(brought)));
  if (!id || !isGame || ![...brought.keys()].every((path) => EDITOR_MAP.test(path))) return;
  const own = inHand.value.place.value?.id ?? "";
  const add = async (): Promise<void> => {
    await openStored(id);
    if (inHand.value.place.value?.id !== id) return;
    await erase(own);
    update(brought, folder);
  };
  tell({
    text: (t) => t.openedAlone,
    actions: [[(t) => t.addTo(label.value.name), () => void add()]],
  });
}

function place(brought: Files, mayUpdate: boolean): void {
  const folder = folderOf(part.value?.file ?? chosen.value.file);
  const isSupplement = areSupplements(work.value, brought);
  if (
    !isSupplement &&
    !(mayUpdate && !inHand.value.example && areNewVersions(work.value, brought))
  ) {
    openAnew(brought, folder);
    return;
  }
  const alone = (): void => {
    undo();
    take(added(workOf(brought)));
  };
  const actions: Actions = isSupplement ? [] : [[(t) => t.openAlone, alone]];
  const isShown = (each: string): number =>
    Number(each.endsWith(`/${part.value?.name}/`) || each === folder);
  const rivals = rivalFolders(work.value, brought)
    .sort()
    .sort((a, b) => isShown(b) - isShown(a));
  if (rivals.length === 0) update(brought, folder, actions);
  else
    tell({
      text: (t) => t.whichFolder,
      list: {
        label: (t) => t.folder,
        options: rivals,
        choose: (each) => update(brought, each, actions),
      },
    });
}

/** What is pasted has a name of the browser's, which says nothing of the map in hand. */
export async function openOffered(
  offered: Offered | Promise<Offered>,
  isPasted = false,
): Promise<void> {
  let brought: Files;
  try {
    brought = await readFiles(await unzipped(await offered));
  } catch (error) {
    tell({
      text: (t) =>
        error instanceof TooMuch ? t.tooMuch(MOST_MEGABYTES, MOST_FILES) : t.cannotOpen,
    });
    return;
  }
  if (brought.size > 0) place(brought, !isPasted);
  else tell({ text: (t) => t.nothingToOpen });
}

/** A link that was opened before, and whose map is unchanged, makes no second entry. */
export async function followLink(): Promise<void> {
  const fragment = location.hash;
  if (!fragment) return;
  history.replaceState(history.state, "", location.href.replace(/#.*/, ""));
  const known = entries.value.find(({ link }) => link === fragment);
  try {
    take(known ? await fetched(known.id) : added(await workIn(fragment), fragment));
  } catch {
    tell({ text: (t) => t.badLink });
  }
}

/** Ends and edits are for one map, so leaving them behind is a step that can be undone. */
export function chooseMap({ file, level }: Listing): void {
  const { starts = [], goals = [], edits = [] } = work.value.reading;
  batch(() => {
    if (isWorld.value || starts.length + goals.length + edits.length === 0) view({ file, level });
    else reread({ ...AFRESH, file, level });
    openings.value += 1;
  });
}
