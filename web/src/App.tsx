import licences from "#licences";
import { computed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Board } from "./board/Board";
import { isLosing } from "./keep/shelf";
import { Findings } from "./panels/Findings";
import { Fix, fixOverlay } from "./panels/Fix";
import { Header } from "./panels/Header";
import { Maps } from "./panels/Maps";
import { Notice } from "./panels/Notice";
import { Palette } from "./panels/Palette";
import { Play, playOverlay } from "./panels/Play";
import { Problem } from "./panels/Problem";
import { findingsOverlay } from "./panels/route";
import { FormatChoice, Legend, Settings } from "./panels/Settings";
import { Source } from "./panels/Source";
import { Verdict } from "./panels/Verdict";
import { Working, workingOverlay } from "./panels/Working";
import { fault, isOutdated } from "./results/look";
import { otherMaps, surveyFault } from "./results/survey";
import { isEditing, tab, TABS } from "./tabs";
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
  const problem =
    fault.value ?? surveyFault.value ?? otherMaps.value.find((map) => map.fault)?.fault;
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
        {!isOutdated.value && problem && <Problem fault={problem} />}
        {!isOutdated.value && !fault.value && <Panel />}
      </div>
    </section>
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
      {isLosing.value && (
        <p class="not-kept" role="alert">
          {words.value.notKept}
        </p>
      )}
      <main>
        <div class="workbench">
          <Verdict />
          <section class="stage">
            <Maps />
            <Board overlay={overlay} />
            {isEditing.value && <Palette />}
          </section>
          <Results />
        </div>
        <section class="source">
          <Source />
          <FormatChoice />
          <Legend />
          <Settings />
          <About />
        </section>
      </main>
      <Notice />
    </>
  );
}
