// The list of the user's maps.

import { createRef, type JSX } from "preact";
import { openStored } from "../actions/opening";
import { Field, IconButton, Paged } from "../controls";
import {
  entries,
  erase,
  inHand,
  isLosing,
  refresh,
  remove,
  removedEntries,
  rename,
} from "../keep/shelf";
import type { Entry } from "../keep/storage";
import { language } from "../preferences";
import { words } from "../words";

const dialog = createRef<HTMLDialogElement>();
const close = (): void => dialog.current?.close();

async function eraseRemoved(): Promise<void> {
  for (const { id } of removedEntries.value) await erase(id);
}

function Row({ entry, isRemoved }: { entry: Entry; isRemoved?: true }): JSX.Element {
  const t = words.value;
  const { id, name, changed } = entry;
  const when = new Date(changed).toLocaleString(language.value, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const choose = (): void => {
    close();
    void openStored(id);
  };
  return (
    <div class="row">
      <button class="card" aria-pressed={id === inHand.value.place.value?.id} onClick={choose}>
        <span class="lines">
          <b>{name}</b> <span class="quiet">{when}</span>
        </span>
      </button>
      {!isRemoved && (
        <IconButton icon="close" label={t.forget(name)} onClick={() => void remove(id)} />
      )}
    </div>
  );
}

export function Shelf(): JSX.Element {
  const t = words.value;
  const show = (): void => {
    void refresh();
    dialog.current?.showModal();
  };
  return (
    <>
      <button onClick={show}>{t.myMaps}</button>
      <dialog
        ref={dialog}
        class="shelf"
        aria-label={t.myMaps}
        onClick={({ target }) => target === dialog.current && close()}
      >
        <div class="stack">
          <div class="row">
            <h2>{t.myMaps}</h2>
            <IconButton icon="close" label={t.close} onClick={close} />
          </div>
          <p class="quiet">{isLosing.value ? t.notKept : t.whatIsKept}</p>
          {inHand.value.place.value && (
            <label class="field">
              {t.nameOfMap}
              <Field
                required
                value={inHand.value.label.value.name}
                onCommit={(name) => void rename(name)}
              />
            </label>
          )}
          <Paged items={entries.value} each={(entry) => <Row key={entry.id} entry={entry} />} />
          {removedEntries.value.length > 0 && (
            <section class="stack removed">
              <h2>{t.removed}</h2>
              <p class="quiet">{t.bringBack}</p>
              <Paged
                items={removedEntries.value}
                each={(entry) => <Row key={entry.id} entry={entry} isRemoved />}
              />
              <button onClick={() => void eraseRemoved()}>{t.eraseRemoved}</button>
            </section>
          )}
        </div>
      </dialog>
    </>
  );
}
