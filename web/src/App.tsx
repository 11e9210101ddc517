import licences from "#licences";
import { computed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Board } from "./board/Board";
import { IconButton } from "./controls";
import { Findings, findingsOverlay } from "./panels/Findings";
import { Header } from "./panels/Header";
import { Maps } from "./panels/Maps";
import { Fix, fixOverlay } from "./panels/Fix";
import { Palette } from "./panels/Palette";
import { Play, playOverlay } from "./panels/Play";
import { Problem } from "./panels/Problem";
import { Legend, Settings } from "./panels/Settings";
import { Source } from "./panels/Source";
import { Working, workingOverlay } from "./panels/Working";
import { Verdict } from "./panels/Verdict";
import { fault, isEditing, isOutdated, notice, tab, TABS } from "./state";
import { words } from "./words";

const PANELS = {
  findings: { Panel: Findings, overlay: findingsOverlay },
  play: { Panel: Play, overlay: playOverlay },
  working: { Panel: Working, overlay: workingOverlay },
  fix: { Panel: Fix, overlay: fixOverlay },
};

const overlay = computed(() => PANELS[tab.value].overlay.value);

function Results(): JSX.Element {
  const t = words.value;
  const { Panel } = PANELS[tab.value];
  const content = fault.value ? <Problem fault={fault.value} /> : <Panel />;
  return (
    <section class="results">
      <div class="tabs" role="tablist">
        {TABS.map((name) => (
          <button
            key={name}
            role="tab"
            aria-selected={name === tab.value}
            onClick={() => (tab.value = name)}
          >
            {t.tabs[name]}
          </button>
        ))}
      </div>
      <div class="panel" role="tabpanel" tabIndex={-1} aria-label={t.tabs[tab.value]}>
        {!isOutdated.value && content}
      </div>
    </section>
  );
}

function Notice(): JSX.Element {
  const t = words.value;
  const { text, link } = notice.value ?? {};
  return (
    <div class="notice" role="status" aria-label={t.notice}>
      {text && (
        <>
          <p>{text}</p>
          <IconButton icon="close" label={t.dismiss} onClick={() => (notice.value = undefined)} />
        </>
      )}
      {link && (
        <>
          <input
            readOnly
            aria-label={t.link}
            value={link}
            onFocus={(event) => event.currentTarget.select()}
          />
          <button
            onClick={() =>
              void navigator.clipboard
                .writeText(link)
                .then(() => (notice.value = { text: t.copied }))
            }
          >
            {t.copy}
          </button>
        </>
      )}
    </div>
  );
}

function About(): JSX.Element {
  const isOpen = useSignal(false);
  return (
    <details onToggle={(event) => (isOpen.value = event.currentTarget.open)}>
      <summary>{words.value.about}</summary>
      <p>{words.value.aboutText}</p>
      {isOpen.value && (
        <pre class="output" lang="en" tabIndex={0}>
          {licences}
        </pre>
      )}
    </details>
  );
}

export function App(): JSX.Element {
  return (
    <>
      <Header />
      <main>
        <Verdict />
        <section class="stage">
          <Maps />
          <Board overlay={overlay} />
          {isEditing.value && <Palette />}
        </section>
        <Results />
        <section class="source">
          <Source />
          <Legend />
          <Settings />
          <About />
        </section>
      </main>
      <Notice />
    </>
  );
}
