import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Choice, IconButton } from "../controls";
import { dismiss, notice, tell, type Notice as Told } from "../notices";
import { words } from "../words";

/** A page that is not secure has no clipboard, but the text can still be selected. */
async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    tell({ text: (t) => t.copied });
  } catch {
    document.querySelector<HTMLInputElement>(".notice input")?.select();
  }
}

function List({ label, options, choose }: NonNullable<Told["list"]>): JSX.Element {
  const t = words.value;
  const chosen = useSignal(options[0] ?? "");
  const confirm = (): void => {
    dismiss();
    choose(chosen.value);
  };
  return (
    <div class="row">
      <Choice
        label={label(t)}
        value={chosen.value}
        options={options.map((each) => [each, each])}
        onChange={(option) => (chosen.value = option)}
      />
      <button onClick={confirm}>{t.confirm}</button>
    </div>
  );
}

export function Notice(): JSX.Element {
  const t = words.value;
  const { text, toCopy, list, actions = [] } = notice.value ?? {};
  return (
    <div class="notice" role="status" aria-label={t.notice}>
      {text && (
        <>
          <p>{text(t)}</p>
          <IconButton icon="close" label={t.dismiss} onClick={dismiss} />
        </>
      )}
      {toCopy && (
        <>
          <input
            readOnly
            aria-label={t.toCopy}
            value={toCopy}
            onFocus={(event) => event.currentTarget.select()}
          />
          <button onClick={() => void copy(toCopy)}>{t.copy}</button>
        </>
      )}
      {list && <List key={list.options.join()} {...list} />}
      {actions.length > 0 && (
        <div class="row">
          {actions.map(([label, act]) => (
            <button
              key={label(t)}
              onClick={() => {
                dismiss();
                act();
              }}
            >
              {label(t)}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
