import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { openExample, openOffered } from "../actions/opening";
import {
  saveAsText,
  saveConfig,
  saveFiles,
  saveJson,
  savePicture,
  shareLink,
} from "../actions/saving";
import { IconButton, Menu, Swatch } from "../controls";
import { chosenFiles } from "../files/offered";
import { isConfig } from "../files/paths";
import { work } from "../keep/shelf";
import { language, switchLanguage, switchTheme } from "../preferences";
import { style } from "../results/engines";
import { checked, isWorld, look, sheet } from "../results/look";
import { words } from "../words";
import { EXAMPLES, type ExampleName } from "../work/examples";
import { Shelf } from "./Shelf";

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
  const { files, reading } = work.value;
  const hasConfig = [...files.keys()].some(isConfig) || Object.keys(reading.tiles ?? {}).length > 0;
  const hasResult = {
    check: look.value?.shades !== undefined,
    solve: look.value?.walks !== undefined,
  };
  return (
    <Menu label={t.save}>
      <button onClick={() => void saveFiles()}>
        {hasConfig || files.size > 1 ? t.saveAll : t.saveMap}
      </button>
      {hasConfig && <button onClick={() => void saveConfig()}>{t.saveConfig}</button>}
      {checked.value && sheet.value?.isPartial && !isWorld.value && (
        <button onClick={() => void saveAsText()}>{t.saveText}</button>
      )}
      {(["check", "solve"] as const).flatMap((analysis) =>
        (["svg", "png"] as const).map((format) => (
          <button
            key={analysis + format}
            disabled={!hasResult[analysis]}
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
        {(Object.keys(EXAMPLES) as ExampleName[]).map((name) => (
          <button key={name} onClick={() => openExample(name)}>
            {t.exampleNames[name]}
          </button>
        ))}
      </nav>
      <div class="actions">
        <Shelf />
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
