import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { IconButton, Menu, Swatch } from "../controls";
import { open, openOffered } from "../editing";
import { language, switchLanguage, switchTheme } from "../preferences";
import { saveConfig, saveJson, savePicture, saveText, shareLink } from "../saving";
import { look, isCurrent, isWorld, sheet, style, tab } from "../state";
import { words } from "../words";
import { EXAMPLES } from "../work/examples";
import { chosenFiles } from "../work/intake";

function Opener({ label, isFolder }: { label: string; isFolder: boolean }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button onClick={() => input.current?.click()}>{label}</button>
      <input
        ref={input}
        type="file"
        hidden
        multiple
        {...{ webkitdirectory: isFolder }}
        onChange={({ currentTarget: chooser }) => {
          if (chooser.files) void openOffered(chosenFiles(chooser.files));
          chooser.value = "";
        }}
      />
    </>
  );
}

function SaveMenu(): JSX.Element {
  const t = words.value;
  const hasText = isCurrent.value && sheet.value && !isWorld.value;
  const hasResult = look.value?.walks !== undefined;
  return (
    <Menu label={t.save}>
      <button disabled={!hasText} onClick={saveText}>
        {t.saveText}
      </button>
      {hasText && Object.keys(sheet.value?.named ?? {}).length > 0 && (
        <button onClick={saveConfig}>{t.saveConfig}</button>
      )}
      {(["check", "solve"] as const).flatMap((analysis) =>
        (["svg", "png"] as const).map((format) => (
          <button
            key={analysis + format}
            disabled={!hasResult}
            onClick={() => void savePicture(analysis, format)}
          >
            {t.savePicture(t.analyses[analysis], format.toUpperCase())}
          </button>
        )),
      )}
      {(["check", "solve", "fix"] as const).map((analysis) => (
        <button key={analysis} onClick={() => void saveJson(analysis)}>
          {t.saveJson(t.analyses[analysis])}
        </button>
      ))}
    </Menu>
  );
}

export function Header(): JSX.Element {
  const t = words.value;
  return (
    <header>
      <h1>
        <Swatch svg={style.marks.noReturn} />
        mazelint
      </h1>
      <nav class="chips" aria-label={t.examples}>
        {(Object.keys(EXAMPLES) as (keyof typeof EXAMPLES)[]).map((name) => (
          <button
            key={name}
            onClick={() => {
              open(EXAMPLES[name]);
              if (tab.value === "fix") tab.value = "findings";
            }}
          >
            {t.exampleNames[name]}
          </button>
        ))}
      </nav>
      <div class="actions">
        <Menu label={t.open}>
          <Opener label={t.openFiles} isFolder={false} />
          <Opener label={t.openFolder} isFolder />
          <p class="quiet">{t.openHint}</p>
        </Menu>
        <SaveMenu />
        <button onClick={() => void shareLink()}>{t.link}</button>
      </div>
      <div class="preferences">
        <button lang={language.value === "en" ? "zh-CN" : "en"} onClick={switchLanguage}>
          {t.otherLanguage}
        </button>
        <IconButton icon="theme" label={t.theme} onClick={switchTheme} />
      </div>
    </header>
  );
}
